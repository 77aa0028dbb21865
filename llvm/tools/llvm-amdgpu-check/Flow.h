//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A function's instructions and paths, and the way in which each check goes
/// along them.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_AMDGPU_CHECK_FLOW_H
#define LLVM_TOOLS_LLVM_AMDGPU_CHECK_FLOW_H

#include "Decode/Registers.h"
#include "Instr.h"
#include <set>

namespace llvm::amdgpu_check {

struct Block {
  /// Indices of instructions.
  unsigned Begin, End;
  SmallVector<unsigned, 2> Successors;
};

struct Finding {
  /// Null for a note on what cannot be judged.
  const char *Rule;
  /// The index of the instruction that comes too early, or is wrong.
  unsigned At;
  /// The index of the instruction that it conflicts with, if there is one.
  std::optional<unsigned> Cause;
  std::string Message;
};

struct Routine {
  std::string Name;
  const GPU *Target;
  /// None for a function that is not a kernel.
  std::optional<RegisterCounts> Available;
  uint32_t LDSSize = 0;
  /// Whether the caller may leave loads pending, as in the HSA convention.
  bool HasCaller = false;
  bool HasXNACK = false;

  std::vector<Instr> Code;
  /// In the order of their addresses.
  std::vector<Block> Blocks;
  /// The addresses of other functions that it is seen to call.
  std::set<uint64_t> Callees;
  /// By instruction, cause and rule, so that each is told once.
  std::map<std::tuple<unsigned, unsigned, StringRef>, Finding> Findings;

  /// Makes the blocks, and tells jumps from returns.
  void findPaths();

  void report(const char *Rule, const Instr &At, const Instr *Cause,
              const Twine &Message);
  void note(const Instr &At, const Twine &Message) {
    report(nullptr, At, nullptr, Message);
  }
};

/// Takes \p Entry along all paths until no state grows. \p Step updates a state
/// for an instruction. StateTy::merge adds another path, and tells if that
/// changed anything.
template <typename StateTy, typename StepTy>
void followPaths(Routine &R, StateTy Entry, StepTy Step) {
  std::vector<std::optional<StateTy>> States(R.Blocks.size());
  States[0] = std::move(Entry);
  for (std::set<unsigned> Pending = {0}; !Pending.empty();) {
    unsigned N = Pending.extract(Pending.begin()).value();
    StateTy State = *States[N];
    for (unsigned At = R.Blocks[N].Begin; At != R.Blocks[N].End; ++At)
      Step(State, R.Code[At]);
    for (unsigned Next : R.Blocks[N].Successors) {
      if (!States[Next])
        States[Next] = State;
      else if (!States[Next]->merge(State))
        continue;
      Pending.insert(Next);
    }
  }
}

/// The checks. The first also renumbers the VGPRs, which the others rely on.
/// @{
void checkBanks(Routine &R);
void checkCounters(Routine &R);
void checkForwarding(Routine &R);
void checkHazards(Routine &R);
void checkScalarReads(Routine &R);
void checkStatics(Routine &R);
/// @}

/// Gives one past the last register of each kind that \p Code names.
RegisterCounts registersOf(ArrayRef<Instr> Code, const GPU &Target);

/// Reports the registers of \p R that \p Kernel, which runs it, does not have.
void checkRegisters(Routine &R, const Routine &Kernel);

} // namespace llvm::amdgpu_check

#endif // LLVM_TOOLS_LLVM_AMDGPU_CHECK_FLOW_H
