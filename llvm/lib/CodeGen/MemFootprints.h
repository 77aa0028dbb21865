//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A quick test for the pairs of memory accesses in a scheduling region.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_CODEGEN_MEMFOOTPRINTS_H
#define LLVM_LIB_CODEGEN_MEMFOOTPRINTS_H

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/IR/Metadata.h"

namespace llvm {

class BatchAAResults;
class SUnit;
class Value;

/// Unrolled code accesses a few base pointers at many constant offsets. This
/// class looks at each instruction once, so that most pairs of them are told
/// apart without a query of alias analysis, or an entry in its cache.
class MemFootprints {
public:
  /// Without \p AA, nothing is known to be disjoint.
  MemFootprints(BatchAAResults *AA, bool UseTBAA, unsigned NumSUnits,
                unsigned MaxOperandPairs)
      : AA(AA), UseTBAA(UseTBAA), NumSUnits(NumSUnits),
        MaxOperandPairs(MaxOperandPairs) {}

  /// True only if MachineInstr::mayAlias is false for \p A and \p B.
  bool areDisjoint(const SUnit &A, const SUnit &B);

private:
  /// A base pointer with the alias metadata of its accesses.
  struct Origin {
    const Value *Base;
    AAMDNodes Tags;
    unsigned NumAccesses;
  };

  /// The range of offsets from its base that an instruction stays within.
  struct Footprint {
    bool IsComputed = false;
    /// Zero if the footprint is unknown.
    unsigned NumOperands = 0;
    unsigned OriginID = 0;
    int64_t Begin = INT64_MAX, End = INT64_MIN;
  };

  const Footprint &get(const SUnit &SU);
  void compute(const SUnit &SU, Footprint &F);

  BatchAAResults *AA;
  bool UseTBAA;
  unsigned NumSUnits, MaxOperandPairs;

  SmallVector<Footprint, 0> Footprints;
  SmallVector<Origin, 0> Origins;
  DenseMap<std::pair<const Value *, AAMDNodes>, unsigned> OriginIDs;
  DenseMap<std::pair<unsigned, unsigned>, bool> DisjointOrigins;
};

} // namespace llvm

#endif // LLVM_LIB_CODEGEN_MEMFOOTPRINTS_H
