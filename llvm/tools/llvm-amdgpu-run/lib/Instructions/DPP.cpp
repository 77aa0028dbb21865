//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The lane patterns of DPP.
///
//===----------------------------------------------------------------------===//

#include "Instructions/DPP.h"

using namespace llvm;
using namespace llvm::amdgpu_run;

namespace {
struct Pattern {
  const char *Name;
  /// Gives the lane that lane \p ID reads for the argument \p N.
  int (*From)(int ID, int N);
};
} // namespace

static int inRow(int ID, int Column) {
  return Column >= 0 && Column < 16 ? (ID & ~15) | Column : -1;
}

static int broadcastRow(int ID, int N) {
  if (N == 15)
    return (ID & ~15) - 1;
  return ID >= 32 ? 31 : -1;
}

static constexpr Pattern Patterns[] = {
    {"row_shl", [](int ID, int N) { return inRow(ID, ID % 16 + N); }},
    {"row_shr", [](int ID, int N) { return inRow(ID, ID % 16 - N); }},
    {"row_ror", [](int ID, int N) { return inRow(ID, (ID - N) & 15); }},
    {"row_share", inRow},
    {"row_newbcast", inRow},
    {"row_xmask", [](int ID, int N) { return ID ^ N; }},
    {"row_mirror", [](int ID, int) { return ID ^ 15; }},
    {"row_half_mirror", [](int ID, int) { return ID ^ 7; }},
    {"row_bcast", broadcastRow},
    {"wave_shl", [](int ID, int) { return ID < 63 ? ID + 1 : -1; }},
    {"wave_shr", [](int ID, int) { return ID - 1; }},
    {"wave_rol", [](int ID, int) { return (ID + 1) & 63; }},
    {"wave_ror", [](int ID, int) { return (ID - 1) & 63; }},
};

bool DPP::takePattern(Instruction &I) {
  for (StringRef Key : {"quad_perm", "dpp8"}) {
    SmallVector<uint8_t, 8> List = I.takeList(Key);
    if (List.empty())
      continue;
    for (unsigned ID = 0; ID != MaxLanes; ++ID)
      From[ID] = alignDown(ID, List.size()) + List[ID % List.size()];
    ReadZero = Key == "dpp8";
    return true;
  }
  for (const Pattern &P : Patterns) {
    std::optional<StringRef> Argument = I.take(P.Name);
    if (!Argument)
      continue;
    int N = 0;
    Argument->getAsInteger(10, N);
    for (unsigned ID = 0; ID != MaxLanes; ++ID)
      From[ID] = P.From(ID, N);
    return true;
  }
  return false;
}

std::optional<DPP> DPP::take(Instruction &I) {
  DPP Result;
  if (!Result.takePattern(I))
    return std::nullopt;
  uint64_t Rows = I.takeInteger("row_mask").value_or(15);
  uint64_t Banks = I.takeInteger("bank_mask").value_or(15);
  for (unsigned ID = 0; ID != MaxLanes; ++ID)
    Result.Writable |= (Rows >> (ID / 16) & Banks >> (ID / 4 % 4) & 1) << ID;
  Result.ReadZero |= I.takeFlag("bound_ctrl");
  Result.FetchInactive = I.takeFlag("fi");
  return Result;
}

void DPP::gather(const Wave &W, const uint32_t *Low, const uint32_t *High,
                 MutableArrayRef<uint64_t> Values, uint64_t &Enabled) const {
  uint64_t Readable = FetchInactive ? ~uint64_t(0) : W.exec();
  Enabled &= Writable;
  for (unsigned ID = 0; ID != Values.size(); ++ID) {
    int Other = From[ID];
    bool Valid = Other >= 0 && (Readable >> Other & 1);
    Values[ID] = Valid ? Make_64(High ? High[Other] : 0, Low[Other]) : 0;
    if (!Valid && !ReadZero)
      Enabled &= ~(uint64_t(1) << ID);
  }
}
