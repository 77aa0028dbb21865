//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A vector instruction can read an SGPR, which saves a move and a VGPR.
/// SIFoldOperands does that for whole copies. These are the remaining cases.
///
//===----------------------------------------------------------------------===//

#include "GCNPeepholeContext.h"

using namespace llvm;

/// Whether \p MO is a source of an ordinary VOP3 instruction, which reads an
/// SGPR as it would a VGPR with that value in all lanes.
static bool isPlainSource(const MachineOperand &MO) {
  const MachineInstr &MI = *MO.getParent();
  return SIInstrInfo::isVOP3(MI) && !SIInstrInfo::isVOP3P(MI) &&
         !SIInstrInfo::isDPP(MI) && !MI.isConvergent() && MO.isReg() &&
         !MO.isTied() && !MO.isImplicit() &&
         AMDGPU::isSISrcOperand(MI.getDesc(), MO.getOperandNo());
}

static bool readScalarSource(MachineOperand &MO, GCNPeepholeContext &Ctx) {
  if (!isPlainSource(MO) || !MO.getReg().isVirtual() ||
      !Ctx.TRI.isVGPR(Ctx.MRI, MO.getReg()))
    return false;
  RegWord Lo = Ctx.trace(MO);
  if (!Lo || !Ctx.isScalar(Lo))
    return false;

  MachineInstr &MI = *MO.getParent();
  unsigned Size = Ctx.TII.getOpSize(MI, MO.getOperandNo());
  std::optional<MachineOperand> Scalar;
  if (Size == 8)
    Scalar = Ctx.readScalarPair(Lo, Ctx.trace(MO, 1));
  else if (Size == 4)
    Scalar = Ctx.read(Lo);
  if (!Scalar)
    return false;

  if (Ctx.replaceIfLegal(MO, *Scalar))
    return true;
  if (Size != 4 || !MO.getSubReg() || !Ctx.MRI.hasOneNonDBGUse(MO.getReg()))
    return false;

  // The rest of the tuple is no longer needed in VGPRs.
  return Ctx.replaceIfLegal(
      MO, Ctx.copyToVGPR(*Scalar, *Ctx.MRI.getVRegDef(MO.getReg())));
}

bool AMDGPU::readScalarSources(MachineInstr &MI, GCNPeepholeContext &Ctx) {
  bool Changed = false;
  if (SIInstrInfo::isVOP3(MI))
    for (MachineOperand &MO : MI.explicit_uses())
      Changed |= readScalarSource(MO, Ctx);
  return Changed;
}

bool AMDGPU::moveConstantToSGPR(MachineInstr &MI, GCNPeepholeContext &Ctx) {
  bool IsWide = MI.getOpcode() == AMDGPU::V_MOV_B64_PSEUDO;
  if ((!IsWide && MI.getOpcode() != AMDGPU::V_MOV_B32_e32) ||
      !MI.getOperand(1).isImm() || !MI.getOperand(0).getReg().isVirtual())
    return false;

  Register Vector = MI.getOperand(0).getReg();
  auto Uses = Ctx.MRI.use_nodbg_operands(Vector);
  if (Uses.empty() || !all_of(Uses, isPlainSource))
    return false;

  Register Scalar = Ctx.MRI.createVirtualRegister(
      IsWide ? &AMDGPU::SReg_64RegClass : &AMDGPU::SReg_32RegClass);
  MachineOperand Source = MachineOperand::CreateReg(Scalar, /*isDef=*/false);
  for (const MachineOperand &MO : Uses)
    if (MO.getSubReg() ||
        !Ctx.TII.isOperandLegal(*MO.getParent(), MO.getOperandNo(), &Source))
      return false;

  Ctx.build(MI, IsWide ? AMDGPU::S_MOV_B64_IMM_PSEUDO : AMDGPU::S_MOV_B32,
            Scalar)
      .add(MI.getOperand(1));
  Ctx.discard(MI);
  Ctx.MRI.replaceRegWith(Vector, Scalar);
  return true;
}
