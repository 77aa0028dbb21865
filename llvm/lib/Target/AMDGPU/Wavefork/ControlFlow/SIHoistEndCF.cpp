//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// SILowerControlFlow restores EXEC at the top of the block that has SI_END_CF.
/// That is too late once a waterfall loop has split the block above it, and it
/// does not move past the copy of a mask that comes from a PHI.
///
//===----------------------------------------------------------------------===//

#include "SIHoistEndCF.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"

using namespace llvm;

/// Moves \p MI, and the copies that lead to its operand \p Src, to \p Top.
static bool hoist(MachineInstr &MI, Register Src,
                  MachineBasicBlock::iterator &Top) {
  MachineBasicBlock &MBB = *MI.getParent();
  MachineRegisterInfo &MRI = MBB.getParent()->getRegInfo();
  if (!Src.isVirtual())
    return false;
  MachineInstr *Def = MRI.getVRegDef(Src);
  if (Def && Def->getParent() == &MBB &&
      !is_contained(make_pointer_range(make_range(MBB.begin(), Top)), Def) &&
      !(Def->isCopy() && hoist(*Def, Def->getOperand(1).getReg(), Top)))
    return false;

  if (Top == MI) {
    ++Top;
  } else {
    MBB.splice(Top, &MBB, MI);
    MRI.clearKillFlags(Src);
  }
  return true;
}

void AMDGPU::hoistEndCF(MachineFunction &MF) {
  for (MachineBasicBlock &MBB : MF) {
    MachineBasicBlock::iterator Top = MBB.getFirstNonPHI();
    for (MachineInstr &MI : make_early_inc_range(MBB))
      if (MI.getOpcode() == AMDGPU::SI_END_CF)
        hoist(MI, MI.getOperand(0).getReg(), Top);
  }
}
