//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Follows gfx1250's VGPR banks, from sections 3.3.2 and 5.7.2 of the guide for
/// CDNA5.
///
//===----------------------------------------------------------------------===//

#include "Flow.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::amdgpu_check;

namespace {
struct State {
  /// In the order of s_set_vgpr_msb.
  uint8_t Banks = 0;
  /// The bits that depend on the path, or on a value.
  uint8_t Unsure = 0;
  const Instr *Setter = nullptr;
  bool FollowsSetreg = false;

  bool merge(const State &Other) {
    auto Before = std::pair(Unsure, FollowsSetreg);
    Unsure |= Other.Unsure | (Banks ^ Other.Banks);
    FollowsSetreg |= Other.FollowsSetreg;
    return Before != std::pair(Unsure, FollowsSetreg);
  }
};
} // namespace

/// The banks are bits 19:12 of MODE, with that of the result first.
static uint8_t banksIn(uint32_t Mode) { return rotr<uint8_t>(Mode >> 12, 2); }

static void writeMode(State &S, const Instr &I, const GPU &Target) {
  unsigned Offset = I.Immediate >> 6 & 31, Width = (I.Immediate >> 11) + 1;
  uint8_t Written = banksIn(maskTrailingOnes<uint32_t>(Width) << Offset);
  // gfx1250 loads them from the source, whichever field is named.
  if (Target.HasSetregErrata) {
    Written = 0xff;
    Offset = 0;
  }
  uint32_t Value = Instruction(I.Text, 0).Operands.back().Value;
  S.Banks = (S.Banks & ~Written) | (banksIn(Value << Offset) & Written);
  S.Unsure = I.Uses.empty() ? S.Unsure & ~Written : S.Unsure | Written;
  S.Setter = &I;
  S.FollowsSetreg = Target.HasSetregErrata;
}

static void step(Routine &R, State &S, const Instr &I) {
  constexpr unsigned ModeRegister = 1;
  bool FollowsSetreg = std::exchange(S.FollowsSetreg, false);
  if (I.starts("s_set_vgpr_msb")) {
    if (FollowsSetreg)
      R.report("banks", I, S.Setter,
               "this is dropped after a write to MODE; it needs s_nop 0");
    S = {uint8_t(I.Immediate), 0, &I};
  } else if (I.starts("s_setreg") && (I.Immediate & 63) == ModeRegister) {
    writeMode(S, I, *R.Target);
  } else if (I.is(Call | Return) && (S.Banks || S.Unsure)) {
    R.report("banks", I, S.Setter,
             "the banks may not be 0 at a call or return; it needs "
             "s_set_vgpr_msb 0");
  }
  for (Regs Op : concat<const Regs>(I.Defs, I.Uses))
    if (Op.isVector() && S.Unsure >> 2 * unsigned(Op.Position) & 3)
      R.report(
          "banks", I, S.Setter,
          "the bank of " + Op.name(*R.Target) +
              " depends on the path or on a value; it needs s_set_vgpr_msb");
}

void amdgpu_check::checkBanks(Routine &R) {
  if (!R.Target->IsGFX125)
    return;
  std::vector<uint8_t> BanksAt(R.Code.size());
  followPaths(R, State(), [&](State &S, const Instr &I) {
    step(R, S, I);
    BanksAt[&I - R.Code.data()] = S.Banks;
  });
  for (auto [I, Banks] : zip(R.Code, BanksAt)) {
    for (Regs &Op : concat<Regs>(I.Defs, I.Uses)) {
      unsigned Shift = Op.isVector()
                           ? 2 * 256 * (Banks >> 2 * unsigned(Op.Position) & 3)
                           : 0;
      Op.Begin += Shift;
      Op.End += Shift;
    }
  }
}
