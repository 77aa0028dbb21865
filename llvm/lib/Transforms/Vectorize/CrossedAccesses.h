//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// An index of the memory accesses that a load or store would be moved across.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TRANSFORMS_VECTORIZE_CROSSEDACCESSES_H
#define LLVM_LIB_TRANSFORMS_VECTORIZE_CROSSEDACCESSES_H

#include "llvm/ADT/APInt.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"
#include <map>
#include <optional>

namespace llvm {

class BatchAAResults;
class DataLayout;
class Instruction;
class Value;

/// The loads of a chain move up to its first, and its stores down to its last.
/// Each member crosses all that the one before it did, so the accesses are kept
/// sorted by base pointer and offset, and only those nearby are looked at.
class CrossedAccesses {
public:
  /// \p ChainOffsets holds the members of the chain.
  CrossedAccesses(const DenseMap<Instruction *, APInt> &ChainOffsets,
                  const DataLayout &DL, BatchAAResults &AA)
      : ChainOffsets(ChainOffsets), DL(DL), AA(AA) {}

  /// Whether \p Conflicts holds for an access from \p Target up to \p Member.
  /// Accesses that cannot conflict with \p Member may be left out. For one
  /// target, the members must come in order of their distance from it.
  bool anyConflicts(Instruction *Member, Instruction *Target,
                    function_ref<bool(Instruction *)> Conflicts);

private:
  /// The bytes at an offset from a pointer, or from the chain's leader if null.
  struct Span {
    const Value *Base;
    int64_t Offset, Size;
  };

  /// The accesses with one base.
  struct Group {
    std::multimap<int64_t, Instruction *> ByOffset;
    int64_t MaxSize = 0;
  };

  std::optional<Span> makeSpan(Instruction *I, const Value *Base,
                               const APInt &Offset) const;
  std::optional<Span> getSpan(Instruction *I) const;
  void add(Instruction *I);

  const DenseMap<Instruction *, APInt> &ChainOffsets;
  const DataLayout &DL;
  BatchAAResults &AA;

  Instruction *CurrentTarget = nullptr;
  /// The first instruction that has not been added.
  Instruction *Next = nullptr;
  SmallMapVector<const Value *, Group, 4> Groups;
  SmallVector<Instruction *> Ungrouped;
};

} // namespace llvm

#endif // LLVM_LIB_TRANSFORMS_VECTORIZE_CROSSEDACCESSES_H
