//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AMDGPUCheckEncodings.h"
#include "AMDGPUUnsupported.h"
#include "GCNSubtarget.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/InitializePasses.h"

#define DEBUG_TYPE "amdgpu-check-encodings"

using namespace llvm;

static bool lacksEncoding(const MachineInstr &MI, const SIInstrInfo &TII) {
  unsigned Opcode = MI.getOpcode();
  // SIInsertWaitcnts has yet to choose the opcode of a soft wait.
  return Opcode == SIInstrInfo::getNonSoftWaitcntOpcode(Opcode) &&
         TII.pseudoToMCOpcode(Opcode) == -1;
}

/// Turns \p MI into an IMPLICIT_DEF of its results, to keep liveness valid.
static void neutralize(MachineInstr &MI, const SIInstrInfo &TII) {
  MachineBasicBlock &MBB = *MI.getParent();
  for (const MachineOperand &Def : MI.all_defs())
    BuildMI(MBB, MI, MI.getDebugLoc(), TII.get(AMDGPU::IMPLICIT_DEF),
            Def.getReg());
  MI.eraseFromBundle();
}

static bool checkEncodings(MachineFunction &MF) {
  const GCNSubtarget &ST = MF.getSubtarget<GCNSubtarget>();
  const SIInstrInfo &TII = *ST.getInstrInfo();
  bool Changed = false;
  for (MachineBasicBlock &MBB : MF) {
    for (MachineInstr &MI : make_early_inc_range(MBB.instrs())) {
      if (!lacksEncoding(MI, TII))
        continue;
      AMDGPU::reportUnsupported(MF.getFunction(), ST, MI.getDebugLoc(),
                                "instruction " +
                                    TII.getName(MI.getOpcode()).lower(),
                                "it has no encoding");
      neutralize(MI, TII);
      Changed = true;
    }
  }
  return Changed;
}

PreservedAnalyses
AMDGPUCheckEncodingsPass::run(MachineFunction &MF,
                              MachineFunctionAnalysisManager &) {
  if (!checkEncodings(MF))
    return PreservedAnalyses::all();
  return getMachineFunctionPassPreservedAnalyses().preserveSet<CFGAnalyses>();
}

namespace {

class AMDGPUCheckEncodingsLegacy : public MachineFunctionPass {
public:
  static char ID;

  AMDGPUCheckEncodingsLegacy() : MachineFunctionPass(ID) {}

protected:
  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.setPreservesCFG();
    MachineFunctionPass::getAnalysisUsage(AU);
  }

  bool runOnMachineFunction(MachineFunction &MF) override {
    return checkEncodings(MF);
  }
};

} // end anonymous namespace

char AMDGPUCheckEncodingsLegacy::ID = 0;
char &llvm::AMDGPUCheckEncodingsLegacyID = AMDGPUCheckEncodingsLegacy::ID;

INITIALIZE_PASS(AMDGPUCheckEncodingsLegacy, DEBUG_TYPE,
                "AMDGPU check encodings", false, false)
