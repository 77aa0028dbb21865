//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The same combines run before and after the legalizer, and many of them do
/// not ask whether what they build is legal. Most find nothing new the second
/// time. But splitting a vector shows constants that were hidden, such as an
/// equal pair in a longer vector, and then they fire.
///
/// The legalizer itself cannot run again: it would expand each operation with
/// a custom rule a second time. This pass takes only the illegal instructions,
/// and what legalizing those makes.
///
//===----------------------------------------------------------------------===//

#include "AMDGPULegalizeCombined.h"
#include "llvm/ADT/Statistic.h"
#include "llvm/CodeGen/GlobalISel/GISelChangeObserver.h"
#include "llvm/CodeGen/GlobalISel/GISelValueTracking.h"
#include "llvm/CodeGen/GlobalISel/GISelWorkList.h"
#include "llvm/CodeGen/GlobalISel/LegalizerHelper.h"
#include "llvm/CodeGen/GlobalISel/LegalizerInfo.h"
#include "llvm/CodeGen/GlobalISel/LostDebugLocObserver.h"
#include "llvm/CodeGen/GlobalISel/MachineIRBuilder.h"
#include "llvm/CodeGen/GlobalISel/Utils.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/Support/Debug.h"

using namespace llvm;

#define DEBUG_TYPE "amdgpu-legalize-combined"

STATISTIC(NumIllegal, "Number of illegal instructions that combines made");

namespace {

/// The instructions still to legalize, which include each new or changed one.
class PendingInstrs final : public GISelChangeObserver {
public:
  GISelWorkList<8> List;

  void createdInstr(MachineInstr &MI) override {
    if (isPreISelGenericOpcode(MI.getOpcode()))
      List.insert(&MI);
  }
  void erasingInstr(MachineInstr &MI) override { List.remove(&MI); }
  void changingInstr(MachineInstr &) override {}
  void changedInstr(MachineInstr &MI) override { createdInstr(MI); }
};

class AMDGPULegalizeCombined final : public MachineFunctionPass {
public:
  static char ID;

  AMDGPULegalizeCombined() : MachineFunctionPass(ID) {}

  StringRef getPassName() const override {
    return "AMDGPU Legalize Combined Instructions";
  }

protected:
  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.setPreservesCFG();
    AU.addPreserved<GISelValueTrackingAnalysisLegacy>();
    getSelectionDAGFallbackAnalysisUsage(AU);
    MachineFunctionPass::getAnalysisUsage(AU);
  }

  bool runOnMachineFunction(MachineFunction &MF) override;
};

} // namespace

char AMDGPULegalizeCombined::ID = 0;

bool AMDGPULegalizeCombined::runOnMachineFunction(MachineFunction &MF) {
  if (MF.getProperties().hasFailedISel())
    return false;

  const LegalizerInfo &LI = *MF.getSubtarget().getLegalizerInfo();
  PendingInstrs Pending;
  for (MachineBasicBlock &MBB : MF) {
    for (MachineInstr &MI : MBB) {
      if (!isPreISelGenericOpcode(MI.getOpcode()) ||
          LI.isLegalOrCustom(MI, MF.getRegInfo()))
        continue;
      LLVM_DEBUG(dbgs() << "Illegal after combining: " << MI);
      ++NumIllegal;
      Pending.List.insert(&MI);
    }
  }
  if (Pending.List.empty())
    return false;

  GISelObserverWrapper Observers;
  Observers.addObserver(&Pending);
  RAIIMFObsDelInstaller Installer(MF, Observers);
  MachineIRBuilder B(MF);
  LegalizerHelper Helper(MF, LI, Observers, B);
  LostDebugLocObserver Locations(DEBUG_TYPE);
  // What cannot be legalized stays, and the selector reports it.
  while (!Pending.List.empty())
    Helper.legalizeInstrStep(*Pending.List.pop_back_val(), Locations);
  return true;
}

FunctionPass *llvm::createAMDGPULegalizeCombinedPass() {
  return new AMDGPULegalizeCombined();
}
