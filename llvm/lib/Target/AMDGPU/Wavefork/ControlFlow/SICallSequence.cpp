//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SICallSequence.h"
#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"

using namespace llvm;

/// Whether \p MI depends on nothing that a call sequence sets up.
static bool isMovable(const MachineInstr &MI) {
  if (MI.isDebugInstr() || MI.hasUnmodeledSideEffects() || MI.mayStore() ||
      (MI.mayLoad() && !MI.isDereferenceableInvariantLoad()))
    return false;
  return all_of(MI.operands(), [](const MachineOperand &MO) {
    if (!MO.isReg() || MO.getReg().isVirtual())
      return true;
    return MO.isDef()
               ? MO.isDead()
               : is_contained({AMDGPU::EXEC, AMDGPU::EXEC_LO, AMDGPU::MODE},
                              MO.getReg());
  });
}

void AMDGPU::hoistLaneDependentScalars(MachineInstr &Setup,
                                       MachineInstr &Call) {
  MachineRegisterInfo &MRI = Call.getMF()->getRegInfo();
  auto Sequence = to_vector(
      make_pointer_range(make_range(Setup.getIterator(), Call.getIterator())));
  SmallPtrSet<const MachineInstr *, 32> Inside(from_range, Sequence);
  Inside.insert(&Call);

  auto Sources = [&](const MachineInstr &MI) {
    SmallVector<const MachineInstr *> Found;
    for (const MachineOperand &MO : MI.all_uses())
      if (MO.getReg().isVirtual() &&
          Inside.contains(MRI.getVRegDef(MO.getReg())))
        Found.push_back(MRI.getVRegDef(MO.getReg()));
    return Found;
  };
  auto IsScalarThatOutlives = [&](const MachineOperand &Def) {
    return Def.getReg().isVirtual() &&
           SIRegisterInfo::isSGPRClass(MRI.getRegClass(Def.getReg())) &&
           any_of(MRI.use_nodbg_instructions(Def.getReg()),
                  [&](MachineInstr &User) { return !Inside.contains(&User); });
  };

  // For each instruction that can move, whether it depends on the lanes.
  DenseMap<const MachineInstr *, bool> Movable;
  for (const MachineInstr *MI : Sequence) {
    auto From = Sources(*MI);
    if (!isMovable(*MI) ||
        !all_of(From, [&](auto *Def) { return Movable.contains(Def); }))
      continue;
    Movable.try_emplace(
        MI, SIInstrInfo::isVALU(*MI) ||
                any_of(From, [&](auto *Def) { return Movable.at(Def); }));
  }

  SmallPtrSet<const MachineInstr *, 8> Needed;
  MachineBasicBlock::iterator Before = Setup;
  for (MachineInstr *MI : reverse(Sequence)) {
    if (!Needed.contains(MI) &&
        !(Movable.lookup(MI) && any_of(MI->all_defs(), IsScalarThatOutlives)))
      continue;
    Needed.insert_range(Sources(*MI));
    MI->clearKillInfo();
    MI->moveBefore(&*Before);
    Before = MI;
  }
}
