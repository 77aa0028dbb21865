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
/// A call that cannot run, or whose result is unused, is removed in silence.
///
//===----------------------------------------------------------------------===//

#include "AMDGPUDiagnoseUnsupported.h"
#include "AMDGPUUnsupported.h"
#include "GCNSubtarget.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/InitializePasses.h"
#include "llvm/Pass.h"
#include "llvm/Target/TargetMachine.h"
#include "llvm/Transforms/Utils/SCCPSolver.h"

#define DEBUG_TYPE "amdgpu-diagnose-unsupported"

using namespace llvm;

namespace {

class AMDGPUDiagnoseUnsupportedLegacy : public FunctionPass {
  AMDGPUIntrinsicRequirements Requirements;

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

static bool isFlatAccess(const Instruction &I) {
  const Value *Pointer = getLoadStorePointerOperand(&I);
  if (isa<AtomicRMWInst, AtomicCmpXchgInst>(I))
    Pointer = I.getOperand(0);
  // The selectors drop a store of an undefined value, or to such an address.
  return Pointer &&
         Pointer->getType()->getPointerAddressSpace() ==
             AMDGPUAS::FLAT_ADDRESS &&
         !isa<UndefValue>(Pointer) && !isa<UndefValue>(I.getOperand(0));
}

/// \returns why the function's GPU cannot run \p I, or nothing if it may.
static std::string findObstacle(const Instruction &I, const GCNSubtarget *ST,
                                AMDGPUIntrinsicRequirements &Requirements) {
  if (const auto *Call = dyn_cast<IntrinsicInst>(&I)) {
    if (Call->getIntrinsicID() == Intrinsic::not_intrinsic ||
        !Call->getCalledFunction()->getName().starts_with("llvm.amdgcn."))
      return "";
    if (ST)
      return Requirements.findObstacle(*Call, *ST);
    // Passes that R600 shares with GCN create some intrinsics that it knows.
    return Call->getIntrinsicID() == Intrinsic::amdgcn_pops_exiting_wave_id
               ? "it needs primitive-ordered pixel shading"
               : "";
  }
  if (ST && !ST->hasFlatAddressSpace() && isFlatAccess(I))
    return "it needs flat addressing";
  return "";
}

/// \returns the blocks that a test of constants, such as a library's test of
/// the GPU, skips. At -O0 nothing has removed them.
static SmallPtrSet<const BasicBlock *, 8> findSkippedBlocks(Function &F) {
  TargetLibraryInfoImpl Library(F.getParent()->getTargetTriple());
  TargetLibraryInfo TLI(Library, &F);
  SCCPSolver Solver(
      F.getDataLayout(),
      [&](Function &) -> const TargetLibraryInfo & { return TLI; },
      F.getContext());
  Solver.markBlockExecutable(&F.front());
  for (Argument &Arg : F.args())
    Solver.markOverdefined(&Arg);
  do
    Solver.solve();
  while (Solver.resolvedUndefsIn(F));

  SmallPtrSet<const BasicBlock *, 8> Skipped;
  for (BasicBlock &BB : F)
    if (!Solver.isBlockExecutable(&BB))
      Skipped.insert(&BB);
  return Skipped;
}

/// \returns true if nothing that has an effect depends on \p Root.
static bool isUnused(const Instruction &Root) {
  SmallSetVector<const Instruction *, 8> Dependents;
  Dependents.insert(&Root);
  for (unsigned Next = 0; Next != Dependents.size(); ++Next) {
    const Instruction *I = Dependents[Next];
    if (I->mayHaveSideEffects() || I->isTerminator())
      return false;
    for (const User *U : I->users())
      Dependents.insert(cast<Instruction>(U));
  }
  return true;
}

static std::string describe(const Instruction &I) {
  if (const auto *Call = dyn_cast<CallBase>(&I))
    return Call->getCalledFunction()->getName().str();
  return std::string(I.getOpcodeName()) + " through a flat pointer";
}

static bool diagnoseUnsupported(Function &F, const TargetMachine &TM,
                                AMDGPUIntrinsicRequirements &Requirements) {
  const GCNSubtarget *GCN = TM.getTargetTriple().isAMDGCN()
                                ? &TM.getSubtarget<GCNSubtarget>(F)
                                : nullptr;
  SmallVector<std::pair<Instruction *, std::string>, 0> Found;
  for (Instruction &I : instructions(F))
    if (std::string Why = findObstacle(I, GCN, Requirements); !Why.empty())
      Found.emplace_back(&I, std::move(Why));
  if (Found.empty())
    return false;

  SmallPtrSet<const BasicBlock *, 8> Skipped = findSkippedBlocks(F);
  for (auto &[I, Why] : Found)
    if (!Skipped.contains(I->getParent()) && !isUnused(*I))
      AMDGPU::reportUnsupported(F, *TM.getSubtargetImpl(F), I->getDebugLoc(),
                                describe(*I), Why);
  for (Instruction *I : make_first_range(Found)) {
    if (!I->getType()->isVoidTy())
      I->replaceAllUsesWith(PoisonValue::get(I->getType()));
    I->eraseFromParent();
  }
  return true;
}

PreservedAnalyses
AMDGPUDiagnoseUnsupportedPass::run(Function &F, FunctionAnalysisManager &) {
  if (!diagnoseUnsupported(F, TM, Requirements))
    return PreservedAnalyses::all();
  return PreservedAnalyses::none().preserveSet<CFGAnalyses>();
}

bool AMDGPUDiagnoseUnsupportedLegacy::runOnFunction(Function &F) {
  return diagnoseUnsupported(
      F, getAnalysis<TargetPassConfig>().getTM<TargetMachine>(), Requirements);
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
