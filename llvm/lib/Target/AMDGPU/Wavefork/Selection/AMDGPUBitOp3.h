//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
/// \file
/// Turns an expression of and, or and xor into the sources and the truth table
/// of a V_BITOP3, for both instruction selectors.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_SELECTION_AMDGPUBITOP3_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_SELECTION_AMDGPUBITOP3_H

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVector.h"
#include <cstdint>
#include <utility>

namespace llvm::AMDGPU {

enum class BitOpKind { Other, Zero, AllOnes, And, Or, Xor };

/// How a value is computed. Only And, Or and Xor have operands.
template <typename ValueT> struct BitOp {
  BitOpKind Kind = BitOpKind::Other;
  ValueT LHS = ValueT();
  ValueT RHS = ValueT();
};

/// Chooses the sources first and computes the table afterwards: a source gives
/// its place to its operands as the search goes on, which would invalidate any
/// table that had been computed from it.
template <typename ValueT> class BitOp3Matcher {
public:
  using DescribeFn = function_ref<BitOp<ValueT>(ValueT)>;

  /// Fills \p Sources with up to three values that determine \p Root. Returns
  /// the number of operations matched, and the truth table.
  static std::pair<unsigned, uint8_t>
  match(ValueT Root, SmallVectorImpl<ValueT> &Sources, DescribeFn Describe) {
    BitOp3Matcher Matcher(Sources, Describe);
    unsigned NumOps = Matcher.expand(Root);
    return {NumOps, NumOps ? Matcher.getTable(Root) : 0};
  }

private:
  SmallVectorImpl<ValueT> &Sources;
  DescribeFn Describe;
  SmallDenseSet<ValueT, 8> Expanded;
  SmallDenseMap<ValueT, uint8_t, 8> Tables;

  BitOp3Matcher(SmallVectorImpl<ValueT> &Sources, DescribeFn Describe)
      : Sources(Sources), Describe(Describe) {}

  /// Makes \p V, an operand of \p User, computable from the sources.
  bool addSource(ValueT V, ValueT User) {
    BitOp<ValueT> Op = Describe(V);
    if (Op.Kind == BitOpKind::Zero || Op.Kind == BitOpKind::AllOnes)
      return true;

    for (ValueT &Source : Sources) {
      if (Source == V || Source == User) {
        Source = V;
        return true;
      }
    }
    if (Sources.size() < 3) {
      Sources.push_back(V);
      return true;
    }

    // The complement of a source needs no place of its own.
    return Op.Kind == BitOpKind::Xor && is_contained(Sources, Op.LHS) &&
           Describe(Op.RHS).Kind == BitOpKind::AllOnes;
  }

  /// Replaces \p V with its operands, and those with theirs, while they fit.
  /// Returns the number of operations that this covers.
  unsigned expand(ValueT V) {
    auto [Kind, LHS, RHS] = Describe(V);
    if (!is_contained({BitOpKind::And, BitOpKind::Or, BitOpKind::Xor}, Kind))
      return 0;

    SmallVector<ValueT, 3> Backup(Sources.begin(), Sources.end());
    if (!addSource(LHS, V) || !addSource(RHS, V)) {
      Sources = Backup;
      return 0;
    }

    Expanded.insert(V);
    unsigned NumOps = 1 + expand(LHS);
    return NumOps + expand(RHS);
  }

  uint8_t getTable(ValueT V) {
    if (auto It = Tables.find(V); It != Tables.end())
      return It->second;
    uint8_t Table = computeTable(V);
    Tables[V] = Table;
    return Table;
  }

  uint8_t computeTable(ValueT V) {
    // Bit I of a table is the result for the inputs I = Src0:Src1:Src2.
    constexpr uint8_t SourceTables[] = {0xf0, 0xcc, 0xaa};
    auto *Source = find(Sources, V);
    if (Source != Sources.end() && !Expanded.contains(V))
      return SourceTables[Source - Sources.begin()];

    auto [Kind, LHS, RHS] = Describe(V);
    switch (Kind) {
    case BitOpKind::Zero:
      return 0;
    case BitOpKind::AllOnes:
      return 0xff;
    case BitOpKind::And:
      return getTable(LHS) & getTable(RHS);
    case BitOpKind::Or:
      return getTable(LHS) | getTable(RHS);
    case BitOpKind::Xor:
      return getTable(LHS) ^ getTable(RHS);
    case BitOpKind::Other:
      break;
    }
    llvm_unreachable("only an expanded value stops being a source");
  }
};

} // namespace llvm::AMDGPU

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_SELECTION_AMDGPUBITOP3_H
