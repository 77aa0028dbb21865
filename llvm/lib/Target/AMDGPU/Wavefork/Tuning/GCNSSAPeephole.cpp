//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Runs the peepholes of GCNPeepholeContext.h. They come after operand folding
/// and the merging of loads and stores, so they take nothing from an addressing
/// mode, and see which operands ended up in SGPRs.
///
//===----------------------------------------------------------------------===//

#include "GCNSSAPeephole.h"
#include "GCNPeepholeContext.h"
#include "llvm/CodeGen/MachineFunctionPass.h"

using namespace llvm;

#define DEBUG_TYPE "gcn-ssa-peephole"

static bool runPeepholes(MachineFunction &MF) {
  GCNPeepholeContext Ctx(MF);
  bool Changed = false;
  for (auto *Peephole : {AMDGPU::simplifyScalarBoolean, AMDGPU::simplifyIdiom,
                         AMDGPU::formScaledAdd, AMDGPU::readScalarSources,
                         AMDGPU::moveConstantToSGPR, AMDGPU::formThreeOperandOp,
                         AMDGPU::moveConstantToVGPRs}) {
    for (MachineBasicBlock &MBB : MF)
      for (MachineInstr &MI : MBB)
        if (!Ctx.isDiscarded(MI))
          Changed |= Peephole(MI, Ctx);
    Ctx.eraseDiscarded();
  }
  for (MachineBasicBlock &MBB : MF)
    Changed |= AMDGPU::shareLDSBases(MBB, Ctx);
  Ctx.eraseDiscarded();
  return Changed;
}

PreservedAnalyses GCNSSAPeepholePass::run(MachineFunction &MF,
                                          MachineFunctionAnalysisManager &) {
  if (MF.getFunction().hasOptNone() || !runPeepholes(MF))
    return PreservedAnalyses::all();
  return getMachineFunctionPassPreservedAnalyses().preserveSet<CFGAnalyses>();
}

namespace {

class GCNSSAPeepholeLegacy : public MachineFunctionPass {
public:
  static char ID;

  GCNSSAPeepholeLegacy() : MachineFunctionPass(ID) {}

protected:
  MachineFunctionProperties getRequiredProperties() const override {
    return MachineFunctionProperties().setIsSSA();
  }

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.setPreservesCFG();
    MachineFunctionPass::getAnalysisUsage(AU);
  }

  bool runOnMachineFunction(MachineFunction &MF) override {
    return !skipFunction(MF.getFunction()) && runPeepholes(MF);
  }
};

} // end anonymous namespace

char GCNSSAPeepholeLegacy::ID = 0;
char &llvm::GCNSSAPeepholeLegacyID = GCNSSAPeepholeLegacy::ID;

INITIALIZE_PASS(GCNSSAPeepholeLegacy, DEBUG_TYPE, "GCN SSA Peephole", false,
                false)
