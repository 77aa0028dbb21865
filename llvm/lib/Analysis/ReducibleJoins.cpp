//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Propagates the labels of a divergent branch along dominance frontiers.
///
//===----------------------------------------------------------------------===//

#include "ReducibleJoins.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/Function.h"
#include <queue>

using namespace llvm;

bool ReducibleJoins::isReducible(const CycleInfo &CI) {
  SmallVector<const Cycle *> WorkList(CI.toplevel_cycles());
  while (!WorkList.empty()) {
    const Cycle *C = WorkList.pop_back_val();
    if (!C->isReducible())
      return false;
    append_range(WorkList, C->children());
  }
  return true;
}

ReducibleJoins::ReducibleJoins(const DomTreeBase<BasicBlock> &DT,
                               const CycleInfo &CI)
    : CI(CI) {
  for (const BasicBlock *BB : post_order(CI.getFunction())) {
    const Cycle *Scope = CI.getCycle(BB);
    if (Scope && Scope->getHeader() == BB)
      Scope = Scope->getParentCycle();
    Numbers[BB] = Nodes.size();
    Nodes.push_back({BB, Scope, {}});
  }
  for (unsigned N = 0, E = Nodes.size(); N != E; ++N)
    computeFrontier(N, DT);
}

/// The frontiers of the blocks that \p N dominates must be known.
void ReducibleJoins::computeFrontier(unsigned N,
                                     const DomTreeBase<BasicBlock> &DT) {
  Node &Own = Nodes[N];
  SmallVector<unsigned, 8> WorkList;
  auto Add = [&](const BasicBlock *BB) { WorkList.push_back(Numbers.at(BB)); };
  if (const Cycle *C = CI.getCycle(Own.BB); C != Own.Scope) {
    SmallVector<BasicBlock *, 4> Exits;
    C->getExitBlocks(Exits);
    for_each(Exits, Add);
  } else {
    for_each(successors(Own.BB), Add);
  }

  SmallDenseSet<unsigned, 8> Seen;
  while (!WorkList.empty()) {
    unsigned Next = WorkList.pop_back_val();
    if (!Seen.insert(Next).second)
      continue;
    if (Nodes[Next].Scope == Own.Scope &&
        DT.properlyDominates(Own.BB, Nodes[Next].BB))
      append_range(WorkList, Nodes[Next].Frontier);
    else
      Own.Frontier.push_back(Next);
  }
}

ReducibleJoins::Result ReducibleJoins::find(const BasicBlock &Branch) const {
  Result R;
  if (succ_size(&Branch) <= 1)
    return R;

  // The blocks of a cycle around the branch are visited before its header, and
  // that before any block outside.
  const Cycle *Innermost = CI.getCycle(&Branch);
  auto GetRank = [&](unsigned N) {
    const Cycle *C = CI.getCycle(Nodes[N].BB);
    while (C && !C->contains(Innermost))
      C = C->getParentCycle();
    bool IsHeader = C && C->getHeader() == Nodes[N].BB;
    return std::make_tuple(C ? C->getDepth() : 0, !IsHeader, N);
  };

  SmallDenseMap<unsigned, unsigned, 8> Labels;
  std::priority_queue<std::tuple<unsigned, bool, unsigned>> Pending;
  // Returns true if N already had another label.
  auto Send = [&](unsigned N, unsigned Label) {
    auto [It, IsNew] = Labels.try_emplace(N, Label);
    if (IsNew)
      Pending.push(GetRank(N));
    if (It->second == Label)
      return false;
    It->second = N;
    return true;
  };

  for (const BasicBlock *Succ : successors(&Branch)) {
    if (Innermost && !Innermost->contains(Succ))
      R.CycleExits.push_back(Succ);
    unsigned N = Numbers.at(Succ);
    Send(N, N);
  }

  // A single label cannot make a join.
  while (Pending.size() > 1) {
    auto [Depth, IsInner, N] = Pending.top();
    Pending.pop();
    if (Nodes[N].BB == &Branch)
      continue;
    unsigned Label = Labels.at(N);
    if (IsInner) {
      for (unsigned Next : Nodes[N].Frontier)
        if (Send(Next, Label))
          R.Joins.push_back(Nodes[Next].BB);
      continue;
    }
    SmallVector<BasicBlock *, 4> Exits;
    CI.getCycle(Nodes[N].BB)->getExitBlocks(Exits);
    for (const BasicBlock *Exit : Exits)
      if (Send(Numbers.at(Exit), Label))
        R.CycleExits.push_back(Exit);
  }

  for (auto *Blocks : {&R.Joins, &R.CycleExits}) {
    SmallPtrSet<const BasicBlock *, 4> Seen;
    erase_if(*Blocks,
             [&](const BasicBlock *BB) { return !Seen.insert(BB).second; });
  }
  return R;
}
