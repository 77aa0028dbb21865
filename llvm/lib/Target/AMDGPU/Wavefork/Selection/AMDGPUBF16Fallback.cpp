//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Hands functions that compute with bf16 from GlobalISel to SelectionDAG.
///
//===----------------------------------------------------------------------===//

#include "AMDGPUBF16Fallback.h"
#include "AMDGPURewriteBF16.h"
#include "AMDGPUTranslateBF16.h"
#include "GCNSubtarget.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/CodeGen/GlobalISel/Utils.h"
#include "llvm/CodeGen/LowLevelTypeUtils.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Target/TargetMachine.h"
#include "llvm/Transforms/Utils/LoopUtils.h"

using namespace llvm;

static bool containsBF16(const Type *Ty) {
  return Ty->isBFloatTy() || any_of(Ty->subtypes(), containsBF16);
}

bool AMDGPU::passesBF16AsFloat(const FunctionType &Ty, const GCNSubtarget &ST) {
  return !ST.has16BitInsts() && containsBF16(&Ty);
}

/// Whether \p U, or a constant expression in it, does more with a bf16 than to
/// move it. This is what the IRTranslator refuses.
static bool computesWithBF16(const User &U, const DataLayout &DL,
                             const TargetMachine &TM) {
  if (any_of(U.operands(), [&](const Value *Op) {
        return isa<ConstantExpr, ConstantAggregate>(Op) &&
               containsBF16(Op->getType()) &&
               computesWithBF16(*cast<User>(Op), DL, TM);
      }))
    return true;

  if (isa<BitCastOperator>(U) &&
      getLLTForType(*U.getType(), DL) ==
          getLLTForType(*U.getOperand(0)->getType(), DL))
    return false;
  auto IsBF16 = [](const Value *V) {
    return V->getType()->getScalarType()->isBFloatTy();
  };
  return isa<BinaryOperator, UnaryOperator, CmpInst, CastInst, CallBase,
             AtomicRMWInst, ConstantExpr>(U) &&
         (IsBF16(&U) || any_of(U.operands(), IsBF16)) &&
         !(isa<CallInst>(U) &&
           AMDGPU::translatesBF16Call(cast<CallInst>(U), TM));
}

/// The first instruction for which \p F needs SelectionDAG, or null. If the
/// reason is its signature, that is its first instruction.
static const Instruction *findFallbackReason(const Function &F,
                                             const TargetMachine &TM) {
  const GCNSubtarget &ST = TM.getSubtarget<GCNSubtarget>(F);
  if (!AMDGPU::isKernel(F.getCallingConv()) &&
      AMDGPU::passesBF16AsFloat(*F.getFunctionType(), ST))
    return &F.front().front();

  for (const Instruction &I : instructions(F)) {
    const auto *Call = dyn_cast<CallBase>(&I);
    if ((computesWithBF16(I, F.getDataLayout(), TM) &&
         !AMDGPU::hasBF16Instruction(I, ST)) ||
        (Call && AMDGPU::passesBF16AsFloat(*Call->getFunctionType(), ST)))
      return &I;
  }
  return nullptr;
}

static const Instruction *findFallbackReason(const MachineFunction &MF) {
  return findFallbackReason(MF.getFunction(), MF.getTarget());
}

namespace {

struct FallbackLCSSA : FunctionPass {
  static char ID;

  FallbackLCSSA() : FunctionPass(ID) {}

  StringRef getPassName() const override {
    return "AMDGPU LCSSA for the bf16 fallback";
  }

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<TargetPassConfig>();
    AU.setPreservesCFG();
  }

  bool runOnFunction(Function &F) override {
    const auto &TM = getAnalysis<TargetPassConfig>().getTM<TargetMachine>();
    if (!findFallbackReason(F, TM))
      return false;

    DominatorTree DT(F);
    LoopInfo LI(DT);
    bool Changed = false;
    for (Loop *L : LI)
      Changed |= formLCSSARecursively(*L, DT, &LI, /*SE=*/nullptr);
    return Changed;
  }
};

struct StartFallback : MachineFunctionPass {
  static char ID;

  StartFallback() : MachineFunctionPass(ID) {}

  StringRef getPassName() const override {
    return "AMDGPU start the bf16 fallback";
  }

protected:
  void getAnalysisUsage(AnalysisUsage &AU) const override {
    getSelectionDAGFallbackAnalysisUsage(AU);
    MachineFunctionPass::getAnalysisUsage(AU);
  }

  bool runOnMachineFunction(MachineFunction &MF) override {
    const Instruction *Reason = findFallbackReason(MF);
    if (!Reason)
      return false;

    MF.getFunction().getContext().diagnose(
        OptimizationRemarkAnalysis(OptimizationRemarkAnalysis::AlwaysPrint,
                                   "BF16Fallback", Reason)
        << "function '" << MF.getName()
        << "' falls back to SelectionDAG: GlobalISel cannot express bf16");
    // The analyses that the skipped passes require need an entry block.
    MF.push_back(MF.CreateMachineBasicBlock());
    MF.getProperties().setFailedISel();
    return true;
  }
};

struct FinishFallback : MachineFunctionPass {
  static char ID;

  FinishFallback() : MachineFunctionPass(ID) {}

  StringRef getPassName() const override {
    return "AMDGPU finish the bf16 fallback";
  }

protected:
  void getAnalysisUsage(AnalysisUsage &AU) const override {
    getSelectionDAGFallbackAnalysisUsage(AU);
    MachineFunctionPass::getAnalysisUsage(AU);
  }

  bool runOnMachineFunction(MachineFunction &MF) override {
    if (!MF.getProperties().hasFailedISel() || !findFallbackReason(MF))
      return false;

    MF.reset();
    MF.initTargetMachineFunctionInfo(MF.getSubtarget());
    MF.getTarget().registerMachineRegisterInfoCallback(MF);
    return true;
  }
};

} // end anonymous namespace

char FallbackLCSSA::ID = 0;
char StartFallback::ID = 0;
char FinishFallback::ID = 0;

FunctionPass *llvm::createAMDGPUFallbackLCSSAPass() {
  return new FallbackLCSSA();
}

FunctionPass *llvm::createAMDGPUStartFallbackPass() {
  return new StartFallback();
}

FunctionPass *llvm::createAMDGPUFinishFallbackPass() {
  return new FinishFallback();
}
