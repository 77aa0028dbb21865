//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AMDGPUFreezePackedLanes.h"
#include "GCNSubtarget.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;
using namespace llvm::PatternMatch;

static bool mayExceedItsLanes(Instruction &I) {
  return isa<FPToUIInst, FPToSIInst>(I) ||
         match(&I, m_Intrinsic<Intrinsic::ctlz>(m_Value(), m_One())) ||
         match(&I, m_Intrinsic<Intrinsic::cttz>(m_Value(), m_One()));
}

bool AMDGPU::freezePackedLanes(Function &F, const TargetMachine &TM) {
  // Where pairs of 16 bits are legal, one instruction packs them.
  unsigned SafeBits =
      TM.getSubtarget<GCNSubtarget>(F).hasVOP3PInsts() ? 16 : 32;
  bool Changed = false;
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    Type *Ty = I.getType();
    if (!Ty->isVectorTy() || !mayExceedItsLanes(I) ||
        Ty->getScalarSizeInBits() >= SafeBits)
      continue;
    IRBuilder<> B(I.getNextNode());
    B.SetCurrentDebugLocation(I.getDebugLoc());
    Value *Frozen = B.CreateFreeze(&I);
    I.replaceUsesWithIf(Frozen, [&](Use &U) { return U.getUser() != Frozen; });
    Changed = true;
  }
  return Changed;
}
