//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds where the threads that part at a branch meet again, in a reducible
/// CFG.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_ANALYSIS_REDUCIBLEJOINS_H
#define LLVM_LIB_ANALYSIS_REDUCIBLEJOINS_H

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/IR/CycleInfo.h"
#include "llvm/IR/Dominators.h"

namespace llvm {

/// Gives the results of DivergencePropagator without visiting every block
/// between a branch and its post-dominator.
///
/// Each successor of the branch sends its own label forward, and a block that
/// gets two labels is a join. All blocks that a block dominates get the label
/// of that block, so the label is sent straight on to its dominance frontier.
class ReducibleJoins {
public:
  struct Result {
    /// Blocks that are reached from the branch by disjoint paths.
    SmallVector<const BasicBlock *, 4> Joins;
    /// Cycle exits that threads may take in different iterations.
    SmallVector<const BasicBlock *, 4> CycleExits;
  };

  static bool isReducible(const CycleInfo &CI);

  ReducibleJoins(const DomTreeBase<BasicBlock> &DT, const CycleInfo &CI);

  /// \p Branch must be reachable.
  Result find(const BasicBlock &Branch) const;

private:
  struct Node {
    const BasicBlock *BB;
    /// The innermost cycle that holds the block and has another header.
    const Cycle *Scope;
    /// The first blocks reached from this one that it does not strictly
    /// dominate within its scope. A cycle's header stands for the whole cycle.
    SmallVector<unsigned, 2> Frontier;
  };

  void computeFrontier(unsigned N, const DomTreeBase<BasicBlock> &DT);

  const CycleInfo &CI;
  /// In post-order.
  SmallVector<Node, 0> Nodes;
  DenseMap<const BasicBlock *, unsigned> Numbers;
};

} // namespace llvm

#endif // LLVM_LIB_ANALYSIS_REDUCIBLEJOINS_H
