//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The cases here mirror the folds of getAddExpr and getMulExpr. To miss one
/// can only hide a useful difference; it cannot make up a wrong one.
///
//===----------------------------------------------------------------------===//

#include "SCEVDifferenceFilter.h"
#include "llvm/Analysis/ScalarEvolution.h"
#include "llvm/Analysis/ScalarEvolutionExpressions.h"
#include "llvm/Analysis/ScalarEvolutionPatternMatch.h"
#include "llvm/Support/MathExtras.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;
using namespace SCEVPatternMatch;

using Fingerprint = SCEVDifferenceFilter::Fingerprint;

/// Matches \p Dividend divided by 1 << \p Shift.
static bool matchShift(const SCEV *S, const SCEV *&Dividend, unsigned &Shift) {
  const APInt *Divisor;
  if (!match(S, m_scev_UDiv(m_SCEV(Dividend), m_scev_APInt(Divisor))) ||
      !Divisor->isPowerOf2())
    return false;
  Shift = Divisor->logBase2();
  return true;
}

uint64_t SCEVDifferenceFilter::getVariable(const void *Key, unsigned Shift) {
  auto [It, IsNew] = Variables.try_emplace({Key, Shift});
  if (IsNew) {
    uint64_t Serial = Variables.size();
    It->second = xxh3_64bits(
        ArrayRef(reinterpret_cast<const uint8_t *>(&Serial), sizeof(Serial)));
  }
  return It->second;
}

uint64_t SCEVDifferenceFilter::getQuotient(const SCEV *Dividend,
                                           unsigned Shift) {
  // (X / A) / B is folded to X / (A * B).
  const SCEV *Inner;
  unsigned InnerShift;
  if (matchShift(Dividend, Inner, InnerShift))
    return getVariable(Inner, InnerShift + Shift);
  return getVariable(Dividend, Shift);
}

Fingerprint SCEVDifferenceFilter::computeZExt(const SCEVZeroExtendExpr *S,
                                              uint64_t Mask) {
  // A constant may be added to or multiplied into zext(C + X).
  if (const auto *Add = dyn_cast<SCEVAddExpr>(S->getOperand());
      Add && isa<SCEVConstant>(Add->getOperand(0)))
    return {};

  const SCEV *X;
  if (!match(S->getOperand(), m_scev_Trunc(m_SCEV(X))) ||
      SE.getTypeSizeInBits(X->getType()) > SE.getTypeSizeInBits(S->getType()))
    return {getVariable(S), 0, Mask};

  // This is X urem Y, and X - (X urem Y) is folded to Y * (X / Y). The quotient
  // of a recurrence is folded further.
  unsigned Shift = SE.getTypeSizeInBits(S->getOperand()->getType());
  if (Shift >= 64 || SE.containsAddRecurrence(X))
    return {};
  X = SE.getNoopOrZeroExtend(X, S->getType());
  Fingerprint F = get(X);
  F.Value -= getQuotient(X, Shift) << Shift;
  return F;
}

Fingerprint SCEVDifferenceFilter::compute(const SCEV *S, uint64_t Mask) {
  switch (S->getSCEVType()) {
  case scConstant: {
    uint64_t C = cast<SCEVConstant>(S)->getAPInt().getRawData()[0];
    return {C, C, Mask};
  }
  case scUnknown: {
    Fingerprint F{getVariable(S), 0, Mask};
    addUseful(F);
    return F;
  }
  case scTruncate:
  case scAddExpr: {
    Fingerprint Sum{0, 0, Mask};
    for (const SCEV *Op : S->operands()) {
      Fingerprint F = get(Op);
      Sum = {Sum.Value + F.Value, Sum.ConstantTerm + F.ConstantTerm,
             Sum.Mask & F.Mask};
    }
    return Sum;
  }
  case scMulExpr: {
    Fingerprint Product{1, 1, Mask};
    for (const SCEV *Op : S->operands()) {
      Fingerprint F = get(Op);
      Product = {Product.Value * F.Value, Product.ConstantTerm * F.ConstantTerm,
                 Product.Mask & F.Mask};
    }
    return Product;
  }
  case scAddRecExpr: {
    const auto *Rec = cast<SCEVAddRecExpr>(S);
    if (!Rec->isAffine())
      return {};
    Fingerprint Start = get(Rec->getStart()), Step = get(Rec->getOperand(1));
    return {Start.Value + getVariable(Rec->getLoop()) * Step.Value,
            Start.ConstantTerm, Start.Mask & Step.Mask};
  }
  case scZeroExtend:
    return computeZExt(cast<SCEVZeroExtendExpr>(S), Mask);
  case scUDivExpr: {
    const SCEV *Dividend;
    unsigned Shift;
    if (!matchShift(S, Dividend, Shift))
      break;
    // A power of two may be multiplied into an exact quotient.
    if (SE.getMinTrailingZeros(Dividend))
      return {};
    return {getQuotient(Dividend, Shift), 0, Mask};
  }
  default:
    break;
  }
  return {getVariable(S), 0, Mask};
}

Fingerprint SCEVDifferenceFilter::get(const SCEV *S) {
  if (auto It = Fingerprints.find(S); It != Fingerprints.end())
    return It->second;
  unsigned Bits = std::min<uint64_t>(SE.getTypeSizeInBits(S->getType()), 64);
  Fingerprint F = compute(S, maskTrailingOnes<uint64_t>(Bits));
  Fingerprints.try_emplace(S, F);
  return F;
}
