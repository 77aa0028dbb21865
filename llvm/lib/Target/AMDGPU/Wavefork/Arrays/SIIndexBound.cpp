//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Bounds the index of a register write in selected code, where no fold can
/// assume that it is in range or not poison.
///
//===----------------------------------------------------------------------===//

#include "SIIndexBound.h"
#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "llvm/CodeGen/RegisterBankInfo.h"

using namespace llvm;

static constexpr unsigned MaxDepth = 6;
static constexpr uint64_t Unbounded = UINT32_MAX;

/// The largest value that \p MO can have.
static uint64_t getMaximum(const MachineOperand &MO,
                           const MachineRegisterInfo &MRI, unsigned Depth = 0) {
  if (MO.isImm())
    return Lo_32(MO.getImm());
  if (MO.isCImm())
    return MO.getCImm()->getLimitedValue(Unbounded);
  const MachineInstr *Def =
      MO.isReg() && MO.getReg().isVirtual() && !MO.getSubReg()
          ? MRI.getVRegDef(MO.getReg())
          : nullptr;
  if (!Def || Depth == MaxDepth)
    return Unbounded;

  auto Of = [&](unsigned I) {
    return getMaximum(Def->getOperand(I), MRI, Depth + 1);
  };
  auto ShiftLeft = [](uint64_t Value, uint64_t Amount) {
    return Amount < 32 ? std::min(Value << Amount, Unbounded) : Unbounded;
  };
  switch (Def->getOpcode()) {
  case AMDGPU::COPY:
  case AMDGPU::G_CONSTANT:
  case AMDGPU::S_MOV_B32:
  case AMDGPU::V_MOV_B32_e32:
  case AMDGPU::V_READFIRSTLANE_B32:
    return Of(1);
  case AMDGPU::G_AND:
  case AMDGPU::G_UMIN:
  case AMDGPU::S_AND_B32:
  case AMDGPU::S_MIN_U32:
  case AMDGPU::V_AND_B32_e64:
  case AMDGPU::V_MIN_U32_e64:
    return std::min(Of(1), Of(2));
  case AMDGPU::G_ADD:
  case AMDGPU::G_OR:
  case AMDGPU::S_ADD_I32:
  case AMDGPU::S_OR_B32:
    return std::min(Of(1) + Of(2), Unbounded);
  case AMDGPU::G_SHL:
  case AMDGPU::S_LSHL_B32:
    return ShiftLeft(Of(1), Of(2));
  case AMDGPU::V_LSHLREV_B32_e64:
    return ShiftLeft(Of(2), Of(1));
  case AMDGPU::G_LSHR:
  case AMDGPU::S_LSHR_B32:
    return Of(1);
  case AMDGPU::G_UBFX:
  case AMDGPU::V_BFE_U32_e64:
    return ShiftLeft(1, Of(3)) - 1;
  default:
    return Unbounded;
  }
}

Register AMDGPU::boundIndex(MachineInstr &Write, Register Index, int Offset,
                            unsigned Last) {
  MachineRegisterInfo &MRI = Write.getMF()->getRegInfo();
  const SIInstrInfo &TII =
      *Write.getMF()->getSubtarget<GCNSubtarget>().getInstrInfo();
  if (!Offset && getMaximum(MachineOperand::CreateReg(Index, /*isDef=*/false),
                            MRI) <= Last)
    return Index;

  MachineBasicBlock &MBB = *Write.getParent();
  const DebugLoc &DL = Write.getDebugLoc();
  const TargetRegisterClass *RC = MRI.getRegClassOrNull(Index);
  if (RC && !SIRegisterInfo::isSGPRClass(RC)) {
    auto Build = [&](int Constant, MachineInstrBuilder Op) {
      Register Scalar = MRI.createVirtualRegister(&AMDGPU::SReg_32RegClass);
      BuildMI(MBB, *Op, DL, TII.get(AMDGPU::S_MOV_B32), Scalar)
          .addImm(Constant);
      Index = Op.addReg(Scalar).addReg(Index).getReg(0);
      return Op;
    };
    auto NewVGPR = [&] {
      return MRI.createVirtualRegister(&AMDGPU::VGPR_32RegClass);
    };
    if (Offset)
      Build(Offset, TII.getAddNoCarry(MBB, Write, DL, NewVGPR())).addImm(0);
    Build(Last,
          BuildMI(MBB, Write, DL, TII.get(AMDGPU::V_MIN_U32_e64), NewVGPR()));
    return Index;
  }

  RegisterBankInfo::constrainGenericRegister(Index, AMDGPU::SReg_32RegClass,
                                             MRI);
  auto Build = [&](unsigned Opcode, int Constant) {
    Register Result = MRI.createVirtualRegister(&AMDGPU::SReg_32RegClass);
    BuildMI(MBB, Write, DL, TII.get(Opcode), Result)
        .addReg(Index)
        .addImm(Constant)
        .setOperandDead(3);
    Index = Result;
  };
  if (Offset)
    Build(AMDGPU::S_ADD_I32, Offset);
  Build(AMDGPU::S_MIN_U32, Last);
  return Index;
}
