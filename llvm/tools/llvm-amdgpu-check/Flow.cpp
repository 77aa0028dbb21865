//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds the targets of branches, and of jumps to an address that was made from
/// the PC.
///
//===----------------------------------------------------------------------===//

#include "Flow.h"
#include "llvm/ADT/DenseMap.h"

using namespace llvm;
using namespace llvm::amdgpu_check;

void Routine::report(const char *Rule, const Instr &At, const Instr *Cause,
                     const Twine &Message) {
  Finding F{Rule, unsigned(&At - Code.data()), std::nullopt, Message.str()};
  if (Cause)
    F.Cause = Cause - Code.data();
  Findings.insert_or_assign({F.At, F.Cause.value_or(F.At), Rule ? Rule : ""},
                            F);
}

namespace {
/// Follows addresses from s_getpc to their use, in the order of the code.
class AddressTracker {
public:
  void step(const Instr &I);
  /// Gives 0 for an address that the linker has yet to fill in.
  std::optional<uint64_t> targetOf(const Instr &I) const;

private:
  DenseMap<unsigned, uint64_t> ByRegister;
};
} // namespace

static int64_t lastConstant(const Instr &I) {
  Instruction Parsed(I.Text, 0);
  return Parsed.Operands.back().typed(I64).Value;
}

void AddressTracker::step(const Instr &I) {
  if (I.Defs.empty() || I.Defs[0].isVector())
    return;
  unsigned Reg = I.Defs[0].number();
  auto Known = ByRegister.find(Reg);
  if (I.starts("s_getpc") || I.starts("s_get_pc")) {
    ByRegister[Reg] = I.Address + I.Size;
  } else if (Known != ByRegister.end() && I.starts("s_add_") &&
             I.Uses.size() == 1 && I.Uses[0] == I.Defs[0]) {
    int64_t Offset = lastConstant(I);
    Known->second = Offset ? Known->second + Offset : 0;
  } else {
    for (unsigned N = 0; N != I.Defs[0].count(); ++N)
      ByRegister.erase(Reg + N);
  }
}

std::optional<uint64_t> AddressTracker::targetOf(const Instr &I) const {
  uint64_t Next = I.Address + I.Size;
  if (I.starts("s_add_pc"))
    return I.Uses.empty() ? std::optional(Next + lastConstant(I))
                          : std::nullopt;
  if (!I.name().contains("pc"))
    return Next + 4 * int64_t(int16_t(I.Immediate));
  auto Known = ByRegister.find(I.Uses.empty() ? 0 : I.Uses[0].number());
  return Known == ByRegister.end() ? std::nullopt
                                   : std::optional(Known->second);
}

void Routine::findPaths() {
  // The convention has the return address in s[30:31].
  const Regs ReturnAddress = Regs::scalar(30, 2);
  AddressTracker Addresses;
  DenseMap<unsigned, unsigned> Targets;
  std::vector<bool> Starts(Code.size() + 1);
  for (auto [N, I] : enumerate(Code)) {
    std::optional<uint64_t> To =
        I.is(Branch | Call) ? Addresses.targetOf(I) : std::nullopt;
    Addresses.step(I);
    if (I.is(Unknown))
      note(I, "this is no instruction that the checker knows");
    if (I.is(Branch | Stops))
      Starts[N + 1] = true;
    auto Target = partition_point(
        Code, [&](const Instr &Each) { return To && Each.Address < *To; });
    if (I.is(Branch) && To && Target != Code.end() && Target->Address == *To &&
        (*To || !I.name().contains("pc"))) {
      Starts[Targets[N] = Target - Code.begin()] = true;
    } else if (To && I.name().contains("pc")) {
      Callees.insert(*To);
    } else if (I.is(Branch) && I.reads(ReturnAddress) && !Available) {
      I.Kinds |= Return;
    } else if (I.is(Branch)) {
      note(I, To ? "the branch leaves the function, and is not followed"
                 : "the jump is indirect, and is not followed");
    }
  }

  std::vector<unsigned> BlockOf(Code.size());
  for (unsigned N = 0; N != Code.size(); ++N) {
    if (!N || Starts[N])
      Blocks.push_back({N, N, {}});
    BlockOf[N] = Blocks.size() - 1;
    ++Blocks.back().End;
  }
  for (Block &B : Blocks) {
    if (!Code[B.End - 1].is(Stops) && B.End != Code.size())
      B.Successors.push_back(BlockOf[B.End]);
    if (auto It = Targets.find(B.End - 1); It != Targets.end())
      B.Successors.push_back(BlockOf[It->second]);
  }
}
