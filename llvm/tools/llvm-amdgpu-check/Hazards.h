//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Rules about a pair of instructions that must not be too close.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_AMDGPU_CHECK_HAZARDS_H
#define LLVM_TOOLS_LLVM_AMDGPU_CHECK_HAZARDS_H

#include "Flow.h"

namespace llvm::amdgpu_check {

/// An instruction that has run lately. The counts are the least on any path.
struct Recent {
  const Instr *Origin;
  /// A bit for each rule that still applies to it.
  uint32_t Rules;
  uint8_t States = 0, VALUs = 0, Transcendentals = 0;
  /// Whether a branch has followed, on some path.
  bool Branched = false;
};

struct Pair {
  const Instr &First, &Second;
  const GPU &Target;
  const Recent &Since;
  /// What comes after the second in the code.
  ArrayRef<Instr> Following;
};

struct Rule {
  enum UnitTy : uint8_t {
    /// Any instruction counts, and s_nop N counts N + 1 times.
    States,
    VALUs,
    /// Only Clears ends the hazard.
    Never
  };

  const char *Name;
  /// The kinds of the first instruction, and a closer test if need be.
  uint32_t FirstKinds;
  bool (*IsFirst)(const Instr &);
  /// Gives how much must lie between the two, which is at most Most.
  unsigned (*Needs)(const Pair &);
  UnitTy Unit;
  uint8_t Most;
  bool (*Clears)(const Instr &) = nullptr;
  /// What is missing, if it is not a distance.
  const char *Remedy = nullptr;
};

/// Shorthands for the columns of a rule.
/// @{
#define WHEN(...) [](const Instr &I) -> bool { return __VA_ARGS__; }
#define NEEDS(...)                                                             \
  [](const Pair &P) -> unsigned {                                              \
    [[maybe_unused]] const Instr &First = P.First, &Second = P.Second;         \
    return __VA_ARGS__;                                                        \
  }
/// @}

using Rules = SmallVector<Rule, 0>;
void addCDNARules(Rules &To, const GPU &Target);
void addMatrixRules(Rules &To, const GPU &Target);
void addRDNARules(Rules &To, const GPU &Target);

inline bool writesScalar(const Instr &I) {
  return !all_of(I.Defs, std::mem_fn(&Regs::isVector));
}

/// Memory instructions and exports wait for all VALU results themselves.
inline bool drainsVALU(const Instr &I) {
  return I.is(VMEM | LDS | Export) || drains(I, VaVdst);
}

/// How many cycles the matrix instruction \p I keeps its unit busy.
unsigned matrixCycles(const Instr &I, const GPU &Target);

} // namespace llvm::amdgpu_check

#endif // LLVM_TOOLS_LLVM_AMDGPU_CHECK_HAZARDS_H
