//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The two passes that lower target-independent operations in the IR, where one
/// lowering serves both selectors. Each step is in a file of its own.
///
//===----------------------------------------------------------------------===//

#include "AMDGPULowerOperations.h"
#include "AMDGPUExpandArithmetic.h"
#include "AMDGPUExpandAtomics.h"
#include "AMDGPUExpandStrictFP.h"
#include "AMDGPUFreezePackedLanes.h"
#include "Wavefork/ControlFlow/AMDGPUExpandIndirectBr.h"
#include "Wavefork/ControlFlow/AMDGPUWaterfallCalls.h"
#include "Wavefork/Diagnostics/AMDGPURefuseOperations.h"
#include "llvm/ADT/Statistic.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/InitializePasses.h"
#include "llvm/Pass.h"
#include "llvm/Support/Debug.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

#define DEBUG_TYPE "amdgpu-lower-operations"

STATISTIC(NumLowered, "Functions with operations to lower");

// There is nowhere to keep a guard value or a second stack, and no runtime to
// call. Clang ignores the options that ask for them in device code, too.
static bool dropStackProtection(Function &F) {
  bool Changed = false;
  for (Attribute::AttrKind Kind :
       {Attribute::StackProtect, Attribute::StackProtectStrong,
        Attribute::StackProtectReq, Attribute::SafeStack}) {
    if (F.hasFnAttribute(Kind)) {
      F.removeFnAttr(Kind);
      Changed = true;
    }
  }
  return Changed;
}

static bool lowerEarly(Function &F, const TargetMachine &TM) {
  if (!TM.getTargetTriple().isAMDGCN())
    return false;
  bool Changed = dropStackProtection(F);
  Changed |= AMDGPU::expandIndirectBranches(F);
  Changed |= AMDGPU::expandStrictFP(F, TM);
  Changed |= AMDGPU::expandArithmetic(F, TM);
  Changed |= AMDGPU::expandAtomics(F);
  Changed |= AMDGPU::refuseBeforeExpansion(F, TM);
  LLVM_DEBUG(if (Changed) dbgs() << "Lowered to:\n" << F);
  NumLowered += Changed;
  return Changed;
}

static bool lowerLate(Function &F, const TargetMachine &TM) {
  if (!TM.getTargetTriple().isAMDGCN())
    return false;
  bool Changed = false;
  Changed |= AMDGPU::expandStrictFP(F, TM); // From the expansion of atomics.
  Changed |= AMDGPU::refuseOperations(F, TM);
  Changed |= AMDGPU::waterfallCalls(F, TM);
  Changed |= AMDGPU::freezePackedLanes(F, TM);
  return Changed;
}

PreservedAnalyses AMDGPULowerOperationsPass::run(Function &F,
                                                 FunctionAnalysisManager &) {
  return lowerEarly(F, TM) ? PreservedAnalyses::none()
                           : PreservedAnalyses::all();
}

PreservedAnalyses
AMDGPULateLowerOperationsPass::run(Function &F, FunctionAnalysisManager &) {
  return lowerLate(F, TM) ? PreservedAnalyses::none()
                          : PreservedAnalyses::all();
}

namespace {

class AMDGPULowerOperationsLegacy : public FunctionPass {
public:
  static char ID;

  AMDGPULowerOperationsLegacy() : FunctionPass(ID) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<TargetPassConfig>();
  }

  bool runOnFunction(Function &F) override {
    return lowerEarly(F,
                      getAnalysis<TargetPassConfig>().getTM<TargetMachine>());
  }
};

class AMDGPULateLowerOperationsLegacy : public FunctionPass {
public:
  static char ID;

  AMDGPULateLowerOperationsLegacy() : FunctionPass(ID) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<TargetPassConfig>();
  }

  bool runOnFunction(Function &F) override {
    return lowerLate(F, getAnalysis<TargetPassConfig>().getTM<TargetMachine>());
  }
};

} // end anonymous namespace

char AMDGPULowerOperationsLegacy::ID = 0;
char AMDGPULateLowerOperationsLegacy::ID = 0;

INITIALIZE_PASS_BEGIN(AMDGPULowerOperationsLegacy, "amdgpu-lower-operations",
                      "AMDGPU lower operations", false, false)
INITIALIZE_PASS_DEPENDENCY(TargetPassConfig)
INITIALIZE_PASS_END(AMDGPULowerOperationsLegacy, "amdgpu-lower-operations",
                    "AMDGPU lower operations", false, false)

INITIALIZE_PASS_BEGIN(AMDGPULateLowerOperationsLegacy,
                      "amdgpu-late-lower-operations",
                      "AMDGPU late lower operations", false, false)
INITIALIZE_PASS_DEPENDENCY(TargetPassConfig)
INITIALIZE_PASS_END(AMDGPULateLowerOperationsLegacy,
                    "amdgpu-late-lower-operations",
                    "AMDGPU late lower operations", false, false)

FunctionPass *llvm::createAMDGPULowerOperationsLegacyPass() {
  return new AMDGPULowerOperationsLegacy();
}

FunctionPass *llvm::createAMDGPULateLowerOperationsLegacyPass() {
  return new AMDGPULateLowerOperationsLegacy();
}
