//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Keeps SCC across an instruction whose expansion changes it or ends the
/// block, although the instruction itself does neither.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_MACHINE_SIPRESERVESCC_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_MACHINE_SIPRESERVESCC_H

#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"

namespace llvm::AMDGPU {

/// If SCC is live across \p MI, saves it before and sets it again after.
inline void preserveSCCAcross(MachineInstr &MI) {
  MachineBasicBlock &MBB = *MI.getParent();
  MachineFunction &MF = *MBB.getParent();
  const SIInstrInfo &TII = *MF.getSubtarget<GCNSubtarget>().getInstrInfo();
  auto After = std::next(MachineBasicBlock::iterator(MI));
  if (MBB.computeRegisterLiveness(&TII.getRegisterInfo(), AMDGPU::SCC, After,
                                  /*Neighborhood=*/UINT_MAX) !=
      MachineBasicBlock::LQR_Live)
    return;

  Register Saved =
      MF.getRegInfo().createVirtualRegister(&AMDGPU::SReg_32RegClass);
  BuildMI(MBB, MI, MI.getDebugLoc(), TII.get(AMDGPU::S_CSELECT_B32), Saved)
      .addImm(1)
      .addImm(0);
  BuildMI(MBB, After, MI.getDebugLoc(), TII.get(AMDGPU::S_CMP_LG_U32))
      .addReg(Saved)
      .addImm(0);
}

} // namespace llvm::AMDGPU

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_MACHINE_SIPRESERVESCC_H
