//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Inserts and removes SI_LOOP_EXIT_VALUE.
///
//===----------------------------------------------------------------------===//

#include "SILoopExitValues.h"
#include "AMDGPURegisterBankInfo.h"
#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "SIDivergentLoop.h"
#include "llvm/ADT/Statistic.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/Support/Debug.h"

using namespace llvm;

#define DEBUG_TYPE "si-loop-exit-values"

STATISTIC(NumHidden, "Values hidden where they leave a divergent loop");

static bool isVector(Register Reg, const MachineRegisterInfo &MRI) {
  if (!Reg.isVirtual())
    return false;
  if (const TargetRegisterClass *RC = MRI.getRegClassOrNull(Reg))
    return SIRegisterInfo::hasVectorRegisters(RC);
  const RegisterBank *Bank = MRI.getRegBankOrNull(Reg);
  return Bank && (Bank->getID() == AMDGPU::VGPRRegBankID ||
                  Bank->getID() == AMDGPU::AGPRRegBankID);
}

/// Makes the users of \p Reg after \p Loop read an SI_LOOP_EXIT_VALUE.
static bool hide(Register Reg, MachineBasicBlock &DefBlock,
                 const SIDivergentLoop &Loop) {
  MachineFunction &MF = *DefBlock.getParent();
  MachineRegisterInfo &MRI = MF.getRegInfo();
  Register Hidden;
  for (MachineOperand &MO : make_early_inc_range(MRI.use_nodbg_operands(Reg))) {
    if (Loop.contains(*MO.getParent()))
      continue;
    if (!Hidden)
      Hidden = MRI.cloneVirtualRegister(Reg);
    MO.setReg(Hidden);
  }
  if (!Hidden)
    return false;

  // At the end of the block, the lanes that join in it are enabled again.
  BuildMI(DefBlock, DefBlock.getFirstTerminator(), DebugLoc(),
          MF.getSubtarget().getInstrInfo()->get(AMDGPU::SI_LOOP_EXIT_VALUE),
          Hidden)
      .addReg(Reg);
  MRI.clearKillFlags(Reg);
  LLVM_DEBUG(dbgs() << "Hid " << printReg(Reg) << '\n');
  ++NumHidden;
  return true;
}

/// Whether \p MI writes an SGPR, or reads a scalar register that it names.
static bool touchesScalarState(const MachineInstr &MI) {
  const MachineRegisterInfo &MRI = MI.getMF()->getRegInfo();
  return any_of(MI.operands(), [&](const MachineOperand &MO) {
    if (!MO.isReg())
      return false;
    Register Reg = MO.getReg();
    if (MO.isDef())
      return !MO.isDead() && !isVector(Reg, MRI);
    return Reg.isPhysical() && Reg != AMDGPU::MODE &&
           (Reg != AMDGPU::EXEC || !MO.isImplicit());
  });
}

/// The instructions of \p Loop whose results a pass could compute again from
/// the loop's scalar registers.
static SmallPtrSet<const MachineInstr *, 32>
findScalarDependents(const SIDivergentLoop &Loop) {
  SmallPtrSet<const MachineInstr *, 32> Found;
  SmallVector<const MachineInstr *> Worklist;
  auto Add = [&](const MachineInstr &MI) {
    // No pass moves or repeats an atomic operation.
    if (!MI.mayStore() && Found.insert(&MI).second)
      Worklist.push_back(&MI);
  };
  auto AddUsers = [&](const MachineInstr &MI) {
    const MachineRegisterInfo &MRI = MI.getMF()->getRegInfo();
    for (const MachineOperand &Def : MI.all_defs())
      if (Def.getReg().isVirtual())
        for (const MachineInstr &User :
             MRI.use_nodbg_instructions(Def.getReg()))
          if (Loop.contains(User))
            Add(User);
  };

  for (const MachineBasicBlock *MBB : Loop.blocks()) {
    for (const MachineInstr &MI : *MBB) {
      if (!touchesScalarState(MI))
        continue;
      Add(MI);
      // An atomic operation may have a scalar result.
      if (MI.mayStore() && MI.getNumExplicitDefs() &&
          !isVector(MI.getOperand(0).getReg(), MBB->getParent()->getRegInfo()))
        AddUsers(MI);
    }
  }
  while (!Worklist.empty())
    AddUsers(*Worklist.pop_back_val());
  return Found;
}

static bool hideValuesOf(const SIDivergentLoop &Loop) {
  SmallPtrSet<const MachineInstr *, 32> Dependents = findScalarDependents(Loop);
  bool Changed = false;
  for (MachineBasicBlock *MBB : Loop.blocks()) {
    const MachineRegisterInfo &MRI = MBB->getParent()->getRegInfo();
    for (MachineInstr &MI :
         make_range(MBB->begin(), MBB->getFirstTerminator())) {
      if (MI.getOpcode() == AMDGPU::SI_LOOP_EXIT_VALUE ||
          !Dependents.contains(&MI))
        continue;
      for (const MachineOperand &Def : MI.all_defs())
        if (isVector(Def.getReg(), MRI))
          Changed |= hide(Def.getReg(), *MBB, Loop);
    }
  }
  return Changed;
}

static bool hideExitValues(MachineFunction &MF) {
  bool Changed = false;
  if (!MF.getProperties().hasFailedISel())
    for (MachineBasicBlock &MBB : MF)
      for (MachineInstr &Branch : MBB.terminators())
        Changed |= hideValuesOf(SIDivergentLoop(Branch));
  return Changed;
}

static bool revealExitValues(MachineFunction &MF) {
  MachineRegisterInfo &MRI = MF.getRegInfo();
  bool Changed = false;
  for (MachineBasicBlock &MBB : MF) {
    for (MachineInstr &MI : make_early_inc_range(MBB)) {
      if (MI.getOpcode() != AMDGPU::SI_LOOP_EXIT_VALUE)
        continue;
      Changed = true;
      Register Hidden = MI.getOperand(0).getReg();
      const MachineOperand &Source = MI.getOperand(1);
      Register Reg = Source.getReg();
      if (Source.getSubReg() || Source.isUndef() ||
          !MRI.constrainRegAttrs(Reg, Hidden)) {
        MI.setDesc(MF.getSubtarget().getInstrInfo()->get(AMDGPU::COPY));
        continue;
      }
      MI.eraseFromParent();
      MRI.replaceRegWith(Hidden, Reg);
      MRI.clearKillFlags(Reg);
    }
  }
  return Changed;
}

static PreservedAnalyses getPreserved(bool Changed) {
  if (!Changed)
    return PreservedAnalyses::all();
  return getMachineFunctionPassPreservedAnalyses().preserveSet<CFGAnalyses>();
}

PreservedAnalyses
SIHideLoopExitValuesPass::run(MachineFunction &MF,
                              MachineFunctionAnalysisManager &) {
  return getPreserved(hideExitValues(MF));
}

PreservedAnalyses
SIRevealLoopExitValuesPass::run(MachineFunction &MF,
                                MachineFunctionAnalysisManager &) {
  return getPreserved(revealExitValues(MF));
}

namespace {

template <bool (&Run)(MachineFunction &)>
class LoopExitValuesLegacy : public MachineFunctionPass {
public:
  static inline char ID = 0;

  LoopExitValuesLegacy() : MachineFunctionPass(ID) {}

protected:
  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.setPreservesCFG();
    MachineFunctionPass::getAnalysisUsage(AU);
  }

  bool runOnMachineFunction(MachineFunction &MF) override { return Run(MF); }
};

using SIHideLoopExitValuesLegacy = LoopExitValuesLegacy<hideExitValues>;
using SIRevealLoopExitValuesLegacy = LoopExitValuesLegacy<revealExitValues>;

} // end anonymous namespace

char &llvm::SIHideLoopExitValuesLegacyID = SIHideLoopExitValuesLegacy::ID;
char &llvm::SIRevealLoopExitValuesLegacyID = SIRevealLoopExitValuesLegacy::ID;

INITIALIZE_PASS(SIHideLoopExitValuesLegacy, "si-hide-loop-exit-values",
                "SI Hide Loop Exit Values", false, false)
INITIALIZE_PASS(SIRevealLoopExitValuesLegacy, "si-reveal-loop-exit-values",
                "SI Reveal Loop Exit Values", false, false)
