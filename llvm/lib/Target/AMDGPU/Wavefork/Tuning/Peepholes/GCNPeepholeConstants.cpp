//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// GlobalISel makes all constants in SGPRs. SIFoldOperands moves them to VGPRs
/// where one scalar move is copied, but not for a tuple or the input of a phi.
///
//===----------------------------------------------------------------------===//

#include "GCNPeepholeContext.h"

using namespace llvm;

using Words = SmallVector<uint32_t, 4>;

/// The value of \p MO, if it is a constant in SGPRs and \p Dst is made of
/// VGPRs.
static std::optional<Words> getScalarConstant(const MachineOperand &MO,
                                              Register Dst,
                                              const GCNPeepholeContext &Ctx) {
  if (!Dst.isVirtual() || !MO.getReg().isVirtual() ||
      !Ctx.TRI.isSGPRReg(Ctx.MRI, MO.getReg()) || !Ctx.TRI.isVGPR(Ctx.MRI, Dst))
    return std::nullopt;
  unsigned Bits = Ctx.TRI.getRegSizeInBits(*Ctx.MRI.getRegClass(Dst));
  if (Bits % 32 != 0)
    return std::nullopt;

  Words Value;
  for (unsigned I : seq(Bits / 32)) {
    std::optional<int32_t> Word = Ctx.getConstant(Ctx.trace(MO, I));
    if (!Word)
      return std::nullopt;
    Value.push_back(*Word);
  }
  return Value;
}

static void buildConstant(MachineBasicBlock &MBB,
                          MachineBasicBlock::iterator Place, const DebugLoc &DL,
                          Register Dst, ArrayRef<uint32_t> Value,
                          GCNPeepholeContext &Ctx) {
  auto Build = [&](unsigned Opcode) {
    return BuildMI(MBB, Place, DL, Ctx.TII.get(Opcode), Dst);
  };
  if (Value.size() == 1) {
    Build(AMDGPU::V_MOV_B32_e32).addImm(SignExtend64<32>(Value[0]));
    return;
  }
  if (Value.size() == 2 &&
      Ctx.MRI.constrainRegClass(Dst, Ctx.TRI.getVGPR64Class())) {
    Build(AMDGPU::V_MOV_B64_PSEUDO).addImm(Make_64(Value[1], Value[0]));
    return;
  }

  MachineInstrBuilder Sequence = Build(AMDGPU::REG_SEQUENCE);
  for (unsigned I = 0; I < Value.size(); I += 2) {
    ArrayRef<uint32_t> Part = Value.drop_front(I).take_front(2);
    Register Reg = Ctx.MRI.createVirtualRegister(
        Ctx.TRI.getVGPRClassForBitWidth(32 * Part.size()));
    buildConstant(MBB, Sequence.getInstr(), DL, Reg, Part, Ctx);
    Sequence.addReg(Reg).addImm(
        SIRegisterInfo::getSubRegFromChannel(I, Part.size()));
  }
}

static bool moveIncomingConstants(MachineInstr &Phi, GCNPeepholeContext &Ctx) {
  Register Dst = Phi.getOperand(0).getReg();
  bool Changed = false;
  for (unsigned I = 1; I != Phi.getNumOperands(); I += 2) {
    MachineOperand &MO = Phi.getOperand(I);
    std::optional<Words> Value = getScalarConstant(MO, Dst, Ctx);
    if (!Value)
      continue;
    MachineBasicBlock &From = *Phi.getOperand(I + 1).getMBB();
    Register Old = MO.getReg();
    MO.setReg(Ctx.MRI.cloneVirtualRegister(Dst));
    MO.setSubReg(0);
    buildConstant(From, From.getFirstTerminator(), DebugLoc(), MO.getReg(),
                  *Value, Ctx);
    Ctx.discardIfUnused(Old);
    Changed = true;
  }
  return Changed;
}

bool AMDGPU::moveConstantToVGPRs(MachineInstr &MI, GCNPeepholeContext &Ctx) {
  if (MI.isPHI())
    return moveIncomingConstants(MI, Ctx);
  if (!MI.isCopy() || MI.getOperand(0).getSubReg())
    return false;
  Register Dst = MI.getOperand(0).getReg();
  std::optional<Words> Value = getScalarConstant(MI.getOperand(1), Dst, Ctx);
  if (!Value)
    return false;
  buildConstant(*MI.getParent(), MI, MI.getDebugLoc(), Dst, *Value, Ctx);
  Ctx.discard(MI);
  return true;
}
