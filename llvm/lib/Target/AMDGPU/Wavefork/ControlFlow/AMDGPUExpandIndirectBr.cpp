//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Each lane may go to a different label, and the structurizer only knows
/// two-way branches. So a label's address becomes a small number, and a
/// computed goto a switch on it. The generic IndirectBrExpand is not used
/// because it does not update the PHIs of the targets.
///
//===----------------------------------------------------------------------===//

#include "AMDGPUExpandIndirectBr.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

using LabelNumbers = DenseMap<BasicBlock *, ConstantInt *>;

static void replaceWithSwitch(IndirectBrInst &Goto,
                              const LabelNumbers &Numbers) {
  // A target may be listed twice, or have no address that could lead to it.
  SmallSetVector<BasicBlock *, 8> Targets;
  for (BasicBlock *Target : Goto.successors())
    if (!Numbers.contains(Target) || !Targets.insert(Target))
      Target->removePredecessor(Goto.getParent(), /*KeepOneInputPHIs=*/true);

  IRBuilder<> B(&Goto);
  if (Targets.empty()) {
    B.CreateUnreachable();
  } else {
    SwitchInst *Switch = B.CreateSwitch(
        B.CreatePtrToInt(Goto.getAddress(), B.getInt32Ty()), Targets.front());
    for (BasicBlock *Target : drop_begin(Targets))
      Switch->addCase(Numbers.at(Target), Target);
  }
  Goto.eraseFromParent();
}

bool AMDGPU::expandIndirectBranches(Function &F) {
  SmallVector<IndirectBrInst *> Gotos;
  for (BasicBlock &BB : F)
    if (auto *Goto = dyn_cast<IndirectBrInst>(BB.getTerminator()))
      Gotos.push_back(Goto);
  if (Gotos.empty())
    return false;

  LabelNumbers Numbers;
  for (BasicBlock &BB : F) {
    BlockAddress *Address = BlockAddress::lookup(&BB);
    if (!Address)
      continue;
    // No label compares equal to null.
    ConstantInt *Number =
        ConstantInt::get(Type::getInt32Ty(F.getContext()), Numbers.size() + 1);
    Numbers[&BB] = Number;
    Type *Ty = Address->getType();
    Address->replaceAllUsesWith(ConstantExpr::getIntToPtr(
        ConstantInt::get(F.getDataLayout().getIntPtrType(Ty),
                         Number->getZExtValue()),
        Ty));
    Address->destroyConstant();
  }

  for (IndirectBrInst *Goto : Gotos)
    replaceWithSwitch(*Goto, Numbers);
  EliminateUnreachableBlocks(F);
  return true;
}
