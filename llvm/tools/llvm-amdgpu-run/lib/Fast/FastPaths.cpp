//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Chooses between an instruction's fast path and its general action.
///
//===----------------------------------------------------------------------===//

#include "Fast/FastPaths.h"

using namespace llvm;
using namespace llvm::amdgpu_run;

namespace {
class FastInstructions final : public InstructionSet {
public:
  explicit FastInstructions(std::unique_ptr<const InstructionSet> General)
      : General(std::move(General)) {}

  Action bind(StringRef Text, uint32_t FirstWord,
              const GPU &Target) const override;

private:
  Action bindDual(StringRef First, StringRef Second, const GPU &Target) const;

  std::unique_ptr<const InstructionSet> General;
};
} // namespace

static bool readsResultOf(StringRef Reader, StringRef Writer) {
  Operand Result = Instruction(Writer, 0).Operands.front();
  return any_of(Instruction(Reader, 0).Operands, [&](const Operand &Op) {
    return Op.isVector() && Op.Reg < Result.Reg + Result.Count &&
           Result.Reg < Op.Reg + Op.Count;
  });
}

/// Runs the halves one after the other, if there is an order that allows it.
Action FastInstructions::bindDual(StringRef First, StringRef Second,
                                  const GPU &Target) const {
  if (readsResultOf(Second, First))
    std::swap(First, Second);
  if (readsResultOf(Second, First))
    return nullptr;
  auto BindHalf = [&](StringRef Half) {
    return bind(("v_" + Half.trim().drop_front(strlen("v_dual_"))).str(), 0,
                Target);
  };
  Action X = BindHalf(First), Y = BindHalf(Second);
  if (!X || !Y)
    return nullptr;
  return [X, Y](Wave &W) {
    X(W);
    Y(W);
  };
}

Action FastInstructions::bind(StringRef Text, uint32_t FirstWord,
                              const GPU &Target) const {
  Action Slow = General->bind(Text, FirstWord, Target), Fast;
  if (!Slow)
    return nullptr;
  if (auto [First, Second] = Text.split("::"); !Second.empty()) {
    Fast = bindDual(First, Second, Target);
  } else {
    Instruction I(Text, FirstWord);
    Fast = Text.starts_with("v_") ? bindFastALU(I, Target, Slow)
                                  : bindFastMemory(I, Target, Slow);
    if (!I.isUnderstood())
      return Slow;
  }
  return Fast ? Fast : Slow;
}

std::unique_ptr<const InstructionSet>
amdgpu_run::addFastPaths(std::unique_ptr<const InstructionSet> General) {
  return std::make_unique<FastInstructions>(std::move(General));
}
