//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AMDGPUDiscardFunction.h"
#include "GCNSubtarget.h"
#include "llvm/CodeGen/GlobalISel/Utils.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"

using namespace llvm;

bool AMDGPU::discardIfSelectionFailed(MachineFunction &MF) {
  if (!MF.getProperties().hasFailedISel())
    return false;

  for (MachineBasicBlock &MBB : MF) {
    MBB.clear();
    while (!MBB.succ_empty())
      MBB.removeSuccessor(MBB.succ_begin());
  }
  while (!MF.empty())
    MF.begin()->eraseFromParent();
  MF.getRegInfo().clearVirtRegs();

  MachineBasicBlock *Entry =
      MF.CreateMachineBasicBlock(&MF.getFunction().getEntryBlock());
  MF.push_back(Entry);
  MF.RenumberBlocks();
  for (auto [PhysReg, VirtReg] : MF.getRegInfo().liveins())
    Entry->addLiveIn(PhysReg);
  Entry->sortUniqueLiveIns();
  BuildMI(Entry, DebugLoc(),
          MF.getSubtarget().getInstrInfo()->get(AMDGPU::S_ENDPGM))
      .addImm(0);
  MF.getProperties().resetFailedISel();
  return true;
}

namespace {

class AMDGPUDiscardFunction : public MachineFunctionPass {
public:
  static char ID;

  AMDGPUDiscardFunction() : MachineFunctionPass(ID) {}

  StringRef getPassName() const override {
    return "AMDGPU discard unselected function";
  }

protected:
  void getAnalysisUsage(AnalysisUsage &AU) const override {
    getSelectionDAGFallbackAnalysisUsage(AU);
    MachineFunctionPass::getAnalysisUsage(AU);
  }

  bool runOnMachineFunction(MachineFunction &MF) override {
    if (!AMDGPU::discardIfSelectionFailed(MF))
      return false;
    // SelectionDAG may follow, for the functions that fall back.
    MF.getProperties().setLegalized().setRegBankSelected().setSelected();
    return true;
  }
};

} // end anonymous namespace

char AMDGPUDiscardFunction::ID = 0;

FunctionPass *llvm::createAMDGPUDiscardFunctionPass() {
  return new AMDGPUDiscardFunction();
}
