//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Tells cheaply which pairs of SCEVs are not worth subtracting.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TRANSFORMS_SCALAR_SCEVDIFFERENCEFILTER_H
#define LLVM_LIB_TRANSFORMS_SCALAR_SCEVDIFFERENCEFILTER_H

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include <cstdint>

namespace llvm {

class SCEV;
class SCEVZeroExtendExpr;
class ScalarEvolution;

/// ScalarEvolution keeps every expression that it builds, so a search among all
/// pairs of expressions for a useful difference is slow and takes much memory.
///
/// This class reads an expression as a polynomial, whose variables are the
/// parts that getMinusSCEV does not look into, and evaluates it at a
/// pseudo-random point. The value of a difference is the difference of the
/// values, and so can be looked up without building the expression.
class SCEVDifferenceFilter {
public:
  struct Fingerprint {
    uint64_t Value = 0;
    /// The value with every variable at zero.
    uint64_t ConstantTerm = 0;
    /// The bits that count. None, if getMinusSCEV may fold the expression by a
    /// rule that does not hold for polynomials.
    uint64_t Mask = 0;
  };

  explicit SCEVDifferenceFilter(ScalarEvolution &SE) : SE(SE) {}

  Fingerprint get(const SCEV *S);

  /// Makes \p S a useful difference. Constants and SCEVUnknowns always are.
  void addUseful(const SCEV *S) { addUseful(get(S)); }

  /// False only if \p A minus \p B, of one type, is not a useful difference.
  bool mayBeUseful(const Fingerprint &A, const Fingerprint &B) const {
    uint64_t Mask = A.Mask & B.Mask;
    uint64_t Value = (A.Value - B.Value) & Mask;
    return Value == ((A.ConstantTerm - B.ConstantTerm) & Mask) ||
           Useful.contains(toKey(Value));
  }

private:
  /// Keeps clear of the keys that DenseSet reserves.
  static uint64_t toKey(uint64_t Value) { return Value & (UINT64_MAX >> 1); }

  void addUseful(const Fingerprint &F) {
    Useful.insert(toKey(F.Value & F.Mask));
  }

  Fingerprint compute(const SCEV *S, uint64_t Mask);
  Fingerprint computeZExt(const SCEVZeroExtendExpr *S, uint64_t Mask);
  uint64_t getVariable(const void *Key, unsigned Shift = 0);
  uint64_t getQuotient(const SCEV *Dividend, unsigned Shift);

  ScalarEvolution &SE;
  DenseMap<const SCEV *, Fingerprint> Fingerprints;
  DenseMap<std::pair<const void *, unsigned>, uint64_t> Variables;
  DenseSet<uint64_t> Useful;
};

} // namespace llvm

#endif // LLVM_LIB_TRANSFORMS_SCALAR_SCEVDIFFERENCEFILTER_H
