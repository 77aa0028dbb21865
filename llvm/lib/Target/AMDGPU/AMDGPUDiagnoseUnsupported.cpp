//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reports calls to intrinsics that the function's GPU does not have, before
/// instruction selection can crash on them or emit what the GPU cannot run.
///
/// Each such call is removed once it is reported. Compilation so goes on, both
/// selectors see the same input, and one run reports every error of a module.
///
//===----------------------------------------------------------------------===//

#include "AMDGPUDiagnoseUnsupported.h"
#include "AMDGPUUnsupported.h"
#include "Utils/AMDGPUBaseInfo.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/InitializePasses.h"
#include "llvm/Pass.h"
#include "llvm/Target/TargetMachine.h"

#define DEBUG_TYPE "amdgpu-diagnose-unsupported"

using namespace llvm;

namespace {

/// Something that an intrinsic needs of a GCN subtarget.
struct Requirement {
  /// The predicate that guards the intrinsic's selection.
  bool (*IsMet)(const MCSubtargetInfo &);
  /// The hardware feature, as the message names it.
  StringRef Feature;
};

class AMDGPUDiagnoseUnsupportedLegacy : public FunctionPass {
public:
  static char ID;

  AMDGPUDiagnoseUnsupportedLegacy() : FunctionPass(ID) {}

  StringRef getPassName() const override {
    return "AMDGPU diagnose unsupported operations";
  }

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<TargetPassConfig>();
    AU.setPreservesCFG();
  }

  bool runOnFunction(Function &F) override;
};

} // end anonymous namespace

static std::optional<Requirement> getRequirement(Intrinsic::ID IID) {
  switch (IID) {
  case Intrinsic::amdgcn_pops_exiting_wave_id:
    return Requirement{AMDGPU::hasPOPSExitingWaveID,
                       "primitive-ordered pixel shading"};
  default:
    return std::nullopt;
  }
}

static bool diagnoseUnsupported(Function &F, const TargetMachine &TM) {
  bool Changed = false;
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    auto *II = dyn_cast<IntrinsicInst>(&I);
    if (!II)
      continue;
    std::optional<Requirement> Needed = getRequirement(II->getIntrinsicID());
    if (!Needed)
      continue;

    // R600 numbers its features differently, and has none of GCN's.
    const TargetSubtargetInfo &ST = *TM.getSubtargetImpl(F);
    if (TM.getTargetTriple().isAMDGCN() && Needed->IsMet(ST))
      continue;

    AMDGPU::reportUnsupported(F, ST, II->getDebugLoc(),
                              II->getCalledFunction()->getName(),
                              "it needs " + Needed->Feature);
    if (!II->getType()->isVoidTy())
      II->replaceAllUsesWith(PoisonValue::get(II->getType()));
    II->eraseFromParent();
    Changed = true;
  }
  return Changed;
}

PreservedAnalyses
AMDGPUDiagnoseUnsupportedPass::run(Function &F, FunctionAnalysisManager &) {
  if (!diagnoseUnsupported(F, TM))
    return PreservedAnalyses::all();
  return PreservedAnalyses::none().preserveSet<CFGAnalyses>();
}

bool AMDGPUDiagnoseUnsupportedLegacy::runOnFunction(Function &F) {
  return diagnoseUnsupported(
      F, getAnalysis<TargetPassConfig>().getTM<TargetMachine>());
}

char AMDGPUDiagnoseUnsupportedLegacy::ID = 0;

INITIALIZE_PASS_BEGIN(AMDGPUDiagnoseUnsupportedLegacy, DEBUG_TYPE,
                      "AMDGPU diagnose unsupported operations", false, false)
INITIALIZE_PASS_DEPENDENCY(TargetPassConfig)
INITIALIZE_PASS_END(AMDGPUDiagnoseUnsupportedLegacy, DEBUG_TYPE,
                    "AMDGPU diagnose unsupported operations", false, false)

FunctionPass *llvm::createAMDGPUDiagnoseUnsupportedLegacyPass() {
  return new AMDGPUDiagnoseUnsupportedLegacy();
}
