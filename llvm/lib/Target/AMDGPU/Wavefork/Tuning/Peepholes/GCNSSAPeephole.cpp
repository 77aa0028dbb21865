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
#include "Wavefork/Tuning/GCNArgumentLoads.h"
#include "llvm/ADT/Statistic.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/Support/Debug.h"
#include "llvm/Support/DebugCounter.h"

using namespace llvm;

#define DEBUG_TYPE "gcn-ssa-peephole"

// A counter counts the places where its peephole is tried.
#define PEEPHOLE(Function, Name)                                               \
  STATISTIC(Function##Statistic, "Rewrites by the peephole " Name);            \
  DEBUG_COUNTER(Function##Counter, DEBUG_TYPE "-" Name,                        \
                "Places tried by the peephole " Name);                         \
  template <typename Place>                                                    \
  static bool Function(Place &P, GCNPeepholeContext &Ctx) {                    \
    if (!DebugCounter::shouldExecute(Function##Counter) ||                     \
        !AMDGPU::Function(P, Ctx))                                             \
      return false;                                                            \
    LLVM_DEBUG(dbgs() << "Applied " Name "\n");                                \
    ++Function##Statistic;                                                     \
    return true;                                                               \
  }

PEEPHOLE(simplifyScalarBoolean, "scalar-boolean")
PEEPHOLE(simplifyIdiom, "idiom")
PEEPHOLE(formScaledAdd, "scaled-add")
PEEPHOLE(readScalarSources, "scalar-sources")
PEEPHOLE(moveConstantToSGPR, "constant-to-sgpr")
PEEPHOLE(formThreeOperandOp, "three-operands")
PEEPHOLE(moveConstantToVGPRs, "constant-to-vgprs")
PEEPHOLE(selectPackedFloats, "packed-floats")
PEEPHOLE(shareLDSBases, "lds-bases")
PEEPHOLE(allowAGPRsForCopiedData, "copied-data")

static bool runPeepholes(MachineFunction &MF) {
  using InstrPeephole = bool (*)(MachineInstr &, GCNPeepholeContext &);
  static constexpr InstrPeephole InOrder[] = {
      simplifyScalarBoolean, simplifyIdiom,      formScaledAdd,
      readScalarSources,     moveConstantToSGPR, formThreeOperandOp,
      moveConstantToVGPRs,   selectPackedFloats};
  GCNPeepholeContext Ctx(MF);
  bool Changed = AMDGPU::hoistArgumentLoads(MF);
  for (InstrPeephole Peephole : InOrder) {
    for (MachineBasicBlock &MBB : MF)
      for (MachineInstr &MI : MBB)
        if (!Ctx.isDiscarded(MI))
          Changed |= Peephole(MI, Ctx);
    Ctx.eraseDiscarded();
  }
  for (MachineBasicBlock &MBB : MF)
    Changed |= shareLDSBases(MBB, Ctx);
  Ctx.eraseDiscarded();
  for (MachineBasicBlock &MBB : MF)
    Changed |= allowAGPRsForCopiedData(MBB, Ctx);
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
