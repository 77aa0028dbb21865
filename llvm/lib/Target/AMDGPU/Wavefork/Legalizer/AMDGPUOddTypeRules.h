//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The predicates and mutations with which the legalizer's rules pick out
/// integers of odd widths, and vectors of them.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_LEGALIZER_AMDGPUODDTYPERULES_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_LEGALIZER_AMDGPUODDTYPERULES_H

#include "AMDGPULegalizeOddTypes.h"
#include "llvm/CodeGen/GlobalISel/LegalizerInfo.h"

namespace llvm::OddTypeRules {

inline LegalityPredicate hasOddElements(unsigned TypeIdx) {
  return [=](const LegalityQuery &Query) {
    return AMDGPU::hasOddElements(Query.Types[TypeIdx]);
  };
}

inline LegalityPredicate isOddScalar(unsigned TypeIdx) {
  return [=](const LegalityQuery &Query) {
    return AMDGPU::isOddScalar(Query.Types[TypeIdx]);
  };
}

inline LegalizeMutation alignScalarTo(unsigned TypeIdx, unsigned Size) {
  return [=](const LegalityQuery &Query) {
    return std::pair(TypeIdx, LLT::scalar(alignTo(
                                  Query.Types[TypeIdx].getSizeInBits(), Size)));
  };
}

/// Matches a scalar that does not split evenly into 64-bit parts.
inline LegalityPredicate hasPartial64BitPart(unsigned TypeIdx) {
  return [=](const LegalityQuery &Query) {
    const LLT Ty = Query.Types[TypeIdx];
    return Ty.isScalar() && Ty.getSizeInBits() > 64 &&
           Ty.getSizeInBits() % 64 != 0;
  };
}

/// Like hasPartial64BitPart, but not for s96, whose parts all have registers.
inline LegalityPredicate hasOddLeftover(unsigned TypeIdx) {
  return LegalityPredicates::all(
      hasPartial64BitPart(TypeIdx),
      LegalityPredicates::typeIsNot(TypeIdx, LLT::scalar(96)));
}

/// Bit counts can only be narrowed by splitting the source in halves.
inline LegalizeRuleSet &halveWideBitCounts(LegalizeRuleSet &Rules) {
  return Rules
      .widenScalarIf(
          LegalityPredicates::all(LegalityPredicates::scalarWiderThan(1, 64),
                                  LegalityPredicates::sizeNotPow2(1)),
          LegalizeMutations::widenScalarOrEltToNextPow2(1))
      .narrowScalarIf(LegalityPredicates::all(
                          LegalityPredicates::typeIs(0, LLT::scalar(32)),
                          LegalityPredicates::scalarWiderThan(1, 128)),
                      [](const LegalityQuery &Query) {
                        return std::pair(1, Query.Types[1].divide(2));
                      });
}

} // namespace llvm::OddTypeRules

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_LEGALIZER_AMDGPUODDTYPERULES_H
