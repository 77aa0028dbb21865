//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SeparateNestedLoops.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/DomTreeUpdater.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/Function.h"
#include "llvm/IR/Instructions.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

bool llvm::separateNestedLoops(Function &F, DominatorTree &DT) {
  SmallVector<BasicBlock *> Worklist;
  for (BasicBlock &BB : F)
    if (BB.hasNPredecessorsOrMore(3) && DT.isReachableFromEntry(&BB))
      Worklist.push_back(&BB);

  bool Changed = false;
  while (!Worklist.empty()) {
    BasicBlock *Header = Worklist.pop_back_val();
    SmallSetVector<BasicBlock *, 4> Preds(pred_begin(Header), pred_end(Header));
    if (!all_of(Preds, [](BasicBlock *Pred) {
          return isa<BranchInst>(Pred->getTerminator());
        }))
      continue;

    // The latch of the innermost loop dominates the other latches.
    BasicBlock *Inner = nullptr;
    bool IsShared = false;
    for (BasicBlock *Pred : Preds) {
      if (!DT.isReachableFromEntry(Pred) || !DT.dominates(Header, Pred))
        continue;
      IsShared = Inner != nullptr;
      Inner = Inner ? DT.findNearestCommonDominator(Inner, Pred) : Pred;
    }
    if (!IsShared || !Preds.remove(Inner))
      continue;

    DomTreeUpdater DTU(DT, DomTreeUpdater::UpdateStrategy::Eager);
    Worklist.push_back(
        SplitBlockPredecessors(Header, Preds.getArrayRef(), ".outer", &DTU));
    Changed = true;
  }
  return Changed;
}
