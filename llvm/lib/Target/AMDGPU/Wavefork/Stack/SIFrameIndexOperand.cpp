//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Replaces a frame index operand with the address that it stands for.
///
/// This runs after register allocation, wherever the operand is: between a
/// compare and its use, and perhaps with no SGPR free. Every scalar add or
/// shift writes SCC, so where SCC is live the address is computed on the VALU,
/// or by an add that puts SCC back.
///
//===----------------------------------------------------------------------===//

#include "SIFrameIndexOperand.h"
#include "GCNSubtarget.h"
#include "llvm/CodeGen/RegisterScavenging.h"

using namespace llvm;

namespace {

class Materializer {
  MachineInstr &MI;
  const unsigned OpIdx;
  const Register FrameReg;
  const int64_t Offset;
  RegScavenger &RS;

  MachineBasicBlock &MBB;
  const GCNSubtarget &ST;
  const SIInstrInfo &TII;
  const SIRegisterInfo &TRI;

  bool SCCLiveOut;
  bool SCCLiveIn;

public:
  Materializer(MachineInstr &MI, unsigned OpIdx, Register FrameReg,
               int64_t Offset, RegScavenger &RS);
  bool run();

private:
  bool replaceWithConstant();
  bool replaceUnscaled();
  bool replaceScaled();
  bool replaceScratchBaseWithVGPR();

  void buildScaledOnSALU(Register Dst);
  void buildScaledOnVALU(Register Dst);
  bool tryScaledWithVALUAdd(Register Dst);
  void buildScaledWithMad(Register Dst);
  void buildScalarAdd(MachineBasicBlock::iterator I, Register Dst, Register Src,
                      int64_t Addend, bool KeepSCC);
  void restoreFrameReg(bool Scaled);

  bool needsSGPR() const;
  Register findFreeSGPR();
  Register takeSGPR();
  Register takeVGPR();
  void setOperand(Register Reg);

  MachineOperand &operand() { return MI.getOperand(OpIdx); }

  MachineInstrBuilder build(MachineBasicBlock::iterator I, unsigned Opcode,
                            Register Dst) {
    return BuildMI(MBB, I, MI.getDebugLoc(), TII.get(Opcode), Dst);
  }
};

} // end anonymous namespace

Materializer::Materializer(MachineInstr &MI, unsigned OpIdx, Register FrameReg,
                           int64_t Offset, RegScavenger &RS)
    : MI(MI), OpIdx(OpIdx), FrameReg(FrameReg), Offset(Offset), RS(RS),
      MBB(*MI.getParent()), ST(MI.getMF()->getSubtarget<GCNSubtarget>()),
      TII(*ST.getInstrInfo()), TRI(*ST.getRegisterInfo()) {
  // The scavenger knows what is live after the instruction, but our code goes
  // before it. Tell it of the flags that the instruction itself reads.
  auto Reads = [&](Register Reg) {
    return any_of(MI.all_uses(), [&](const MachineOperand &Use) {
      return !Use.isUndef() && TRI.regsOverlap(Use.getReg(), Reg);
    });
  };
  SCCLiveOut = RS.isRegUsed(AMDGPU::SCC);
  SCCLiveIn = Reads(AMDGPU::SCC) ||
              (SCCLiveOut && !MI.definesRegister(AMDGPU::SCC, &TRI));
  for (Register Flag : {AMDGPU::SCC, AMDGPU::VCC_LO, AMDGPU::VCC_HI})
    if (Reads(Flag))
      RS.setRegUsed(Flag);
}

bool Materializer::needsSGPR() const {
  const TargetRegisterClass *RC = TII.getRegClass(MI.getDesc(), OpIdx);
  return RC && TRI.isSGPRClass(RC);
}

Register Materializer::findFreeSGPR() {
  return RS.scavengeRegisterBackwards(AMDGPU::SReg_32_XM0RegClass, MI,
                                      /*RestoreAfter=*/false, /*SPAdj=*/0,
                                      /*AllowSpill=*/false);
}

/// \returns an SGPR to hold the address until the instruction reads it. If that
/// is the frame register, the caller has to restore it.
Register Materializer::takeSGPR() {
  if (Register Free = findFreeSGPR())
    return Free;

  // Another frame index of the instruction would need the true frame register.
  bool HasOtherIndex = any_of(MI.operands(), [&](const MachineOperand &MO) {
    return MO.isFI() && &MO != &operand();
  });
  if (FrameReg && !HasOtherIndex && !MI.readsRegister(FrameReg, &TRI) &&
      !MI.modifiesRegister(FrameReg, &TRI))
    return FrameReg;

  for (const MachineOperand &Def : MI.defs()) {
    if (AMDGPU::SGPR_32RegClass.contains(Def.getReg()) &&
        Def.getReg() != FrameReg && !Def.isEarlyClobber() &&
        !MI.readsRegister(Def.getReg(), &TRI))
      return Def.getReg();
  }

  return RS.scavengeRegisterBackwards(AMDGPU::SReg_32_XM0RegClass, MI,
                                      /*RestoreAfter=*/false, /*SPAdj=*/0);
}

Register Materializer::takeVGPR() {
  return RS.scavengeRegisterBackwards(AMDGPU::VGPR_32RegClass, MI,
                                      /*RestoreAfter=*/false, /*SPAdj=*/0);
}

void Materializer::setOperand(Register Reg) {
  operand().ChangeToRegister(Reg, /*isDef=*/false, /*isImp=*/false,
                             /*isKill=*/Reg != FrameReg);
}

/// Build Dst = Src + Addend. With \p KeepSCC, the source must be even.
void Materializer::buildScalarAdd(MachineBasicBlock::iterator I, Register Dst,
                                  Register Src, int64_t Addend, bool KeepSCC) {
  if (!KeepSCC) {
    build(I, AMDGPU::S_ADD_I32, Dst).addReg(Src).addImm(Addend);
    return;
  }

  // Carry SCC through bit 0 of a sum of even numbers.
  build(I, AMDGPU::S_ADDC_U32, Dst).addReg(Src).addImm(Addend & ~int64_t(1));
  BuildMI(MBB, I, MI.getDebugLoc(), TII.get(AMDGPU::S_BITCMP1_B32))
      .addReg(Dst)
      .addImm(0);
  build(I, Addend & 1 ? AMDGPU::S_BITSET1_B32 : AMDGPU::S_BITSET0_B32, Dst)
      .addImm(0)
      .addReg(Dst);
}

/// After the instruction, undo the use of the frame register for the address.
void Materializer::restoreFrameReg(bool Scaled) {
  MachineBasicBlock::iterator I = std::next(MI.getIterator());
  int64_t Added = Offset;
  if (SCCLiveOut && (Added & 1)) {
    build(I, AMDGPU::S_BITSET0_B32, FrameReg).addImm(0).addReg(FrameReg);
    --Added;
  }
  if (Added)
    buildScalarAdd(I, FrameReg, FrameReg, -Added, SCCLiveOut);
  if (Scaled) {
    // Unlike a shift, this leaves SCC alone.
    build(I, AMDGPU::S_MUL_I32, FrameReg)
        .addReg(FrameReg)
        .addImm(ST.getWavefrontSize());
  }
}

/// Turn a scratch access with a constant scalar base into one that has its
/// whole address in a VGPR.
bool Materializer::replaceScratchBaseWithVGPR() {
  if (!TII.isFLATScratch(MI))
    return false;
  const MachineOperand *VAddr = TII.getNamedOperand(MI, AMDGPU::OpName::vaddr);
  int Opcode = VAddr ? AMDGPU::getFlatScratchInstSVfromSVS(MI.getOpcode())
                     : AMDGPU::getFlatScratchInstSVfromSS(MI.getOpcode());
  if (Opcode == -1)
    return false;

  // Some GPUs cannot add a negative immediate offset to a VGPR.
  MachineOperand &Imm = *TII.getNamedOperand(MI, AMDGPU::OpName::offset);
  int64_t Total = Offset + Imm.getImm();
  Imm.setImm(0);

  Register Addr = takeVGPR();
  if (VAddr)
    build(MI, AMDGPU::V_ADD_U32_e32, Addr).addImm(Total).add(*VAddr);
  else
    build(MI, AMDGPU::V_MOV_B32_e32, Addr).addImm(Total);

  auto New = BuildMI(MBB, MI, MI.getDebugLoc(), TII.get(Opcode));
  for (const MachineOperand &MO : MI.explicit_operands()) {
    if (&MO == &operand())
      New.addReg(Addr);
    else if (&MO != VAddr)
      New.add(MO);
  }
  for (const MachineOperand &MO :
       drop_begin(MI.implicit_operands(), MI.getDesc().implicit_uses().size()))
    New.add(MO);
  New.cloneMemRefs(MI).setMIFlags(MI.getFlags());
  MI.eraseFromParent();
  return true;
}

/// The frame is at 0.
bool Materializer::replaceWithConstant() {
  operand().ChangeToImmediate(Offset);
  if (TII.isImmOperandLegal(MI, OpIdx, operand()))
    return false;

  // Where the operand may be either kind of register, spare the VGPR.
  bool UseSGPR = needsSGPR();
  if (!UseSGPR && ST.enableFlatScratch()) {
    MachineOperand Probe = MachineOperand::CreateReg(AMDGPU::M0, false);
    UseSGPR = TII.isOperandLegal(MI, OpIdx, &Probe) && findFreeSGPR();
  }
  if (UseSGPR && !findFreeSGPR() && replaceScratchBaseWithVGPR())
    return true;

  Register Reg = UseSGPR ? takeSGPR() : takeVGPR();
  build(MI, UseSGPR ? AMDGPU::S_MOV_B32 : AMDGPU::V_MOV_B32_e32, Reg)
      .addImm(Offset);
  setOperand(Reg);
  return false;
}

/// With flat scratch, the frame register is a private pointer itself.
bool Materializer::replaceUnscaled() {
  setOperand(AMDGPU::M0);
  if (TII.isOperandLegal(MI, OpIdx)) {
    Register Reg = Offset ? takeSGPR() : FrameReg;
    setOperand(Reg);
    if (Offset) {
      buildScalarAdd(MI, Reg, FrameReg, Offset, SCCLiveIn);
      if (Reg == FrameReg)
        restoreFrameReg(/*Scaled=*/false);
    }
    return false;
  }

  Register Reg = takeVGPR();
  setOperand(Reg);
  Register Sum = Offset ? findFreeSGPR() : Register();
  if (Sum) {
    buildScalarAdd(MI, Sum, FrameReg, Offset, SCCLiveIn);
    build(MI, AMDGPU::V_MOV_B32_e32, Reg).addReg(Sum, RegState::Kill);
    return false;
  }
  build(MI, AMDGPU::V_MOV_B32_e32, Reg).addReg(FrameReg);
  if (Offset)
    build(MI, AMDGPU::V_ADD_U32_e32, Reg)
        .addImm(Offset)
        .addReg(Reg, RegState::Kill);
  return false;
}

void Materializer::buildScaledOnSALU(Register Dst) {
  auto Shift = build(MI, AMDGPU::S_LSHR_B32, Dst)
                   .addReg(FrameReg)
                   .addImm(ST.getWavefrontSizeLog2());
  if (Offset)
    build(MI, AMDGPU::S_ADD_I32, Dst)
        .addReg(Dst, RegState::Kill)
        .addImm(Offset);
  else
    Shift.setOperandDead(3);
}

/// Fails on a GPU whose add writes a carry, if no register is free for that.
bool Materializer::tryScaledWithVALUAdd(Register Dst) {
  MachineInstrBuilder Add =
      TII.getAddNoCarry(MBB, MI, MI.getDebugLoc(), Dst, RS);
  if (!Add)
    return false;

  build(*Add, AMDGPU::V_LSHRREV_B32_e64, Dst)
      .addImm(ST.getWavefrontSizeLog2())
      .addReg(FrameReg);

  bool HasCarry = Add->getOpcode() == AMDGPU::V_ADD_CO_U32_e64;
  if (!HasCarry || AMDGPU::isInlinableIntLiteral(Offset)) {
    Add.addImm(Offset);
  } else {
    // This encoding takes no literal. The unused carry can hold it.
    Register Carry = Add.getReg(1);
    Register Literal =
        ST.isWave32() ? Carry : Register(TRI.getSubReg(Carry, AMDGPU::sub0));
    build(*Add, AMDGPU::S_MOV_B32, Literal).addImm(Offset);
    Add.addReg(Literal, RegState::Kill);
  }
  Add.addReg(Dst, RegState::Kill);
  if (HasCarry)
    Add.addImm(/*clamp=*/0);
  return true;
}

/// Add before shifting, with a multiply-add, which writes no carry.
void Materializer::buildScaledWithMad(Register Dst) {
  assert(isUInt<24>(Offset) && "offset is too large for v_mad_u32_u24");
  bool IsInline = AMDGPU::isInlinableIntLiteral(Offset);
  if (!IsInline)
    build(MI, AMDGPU::V_MOV_B32_e32, Dst).addImm(Offset);

  auto Mad = build(MI, AMDGPU::V_MAD_U32_U24_e64, Dst);
  if (IsInline)
    Mad.addImm(Offset);
  else
    Mad.addReg(Dst, RegState::Kill);
  Mad.addImm(ST.getWavefrontSize()).addReg(FrameReg).addImm(/*clamp=*/0);

  build(MI, AMDGPU::V_LSHRREV_B32_e64, Dst)
      .addImm(ST.getWavefrontSizeLog2())
      .addReg(Dst);
}

void Materializer::buildScaledOnVALU(Register Dst) {
  if (!Offset) {
    build(MI, AMDGPU::V_LSHRREV_B32_e64, Dst)
        .addImm(ST.getWavefrontSizeLog2())
        .addReg(FrameReg);
  } else if (!tryScaledWithVALUAdd(Dst)) {
    buildScaledWithMad(Dst);
  }
}

/// Without flat scratch, the frame register is scaled by the wave size.
bool Materializer::replaceScaled() {
  // A move is not needed if the address is computed in its destination.
  bool IsMove = is_contained(
      {AMDGPU::V_MOV_B32_e32, AMDGPU::V_MOV_B32_e64, AMDGPU::S_MOV_B32},
      MI.getOpcode());
  bool UseSGPR = needsSGPR();
  Register Reg = IsMove    ? MI.getOperand(0).getReg()
                 : UseSGPR ? takeSGPR()
                           : takeVGPR();

  if (!UseSGPR) {
    buildScaledOnVALU(Reg);
  } else if (!SCCLiveIn) {
    buildScaledOnSALU(Reg);
  } else {
    Register VGPR = takeVGPR();
    buildScaledOnVALU(VGPR);
    build(MI, AMDGPU::V_READFIRSTLANE_B32, Reg).addReg(VGPR);
  }

  if (IsMove) {
    MI.eraseFromParent();
    return true;
  }
  setOperand(Reg);
  if (Reg == FrameReg)
    restoreFrameReg(/*Scaled=*/true);
  return false;
}

bool Materializer::run() {
  if (!FrameReg)
    return replaceWithConstant();
  return ST.enableFlatScratch() ? replaceUnscaled() : replaceScaled();
}

bool AMDGPU::materializeFrameAddress(MachineInstr &MI, unsigned OpIdx,
                                     Register FrameReg, int64_t Offset,
                                     RegScavenger &RS) {
  return Materializer(MI, OpIdx, FrameReg, Offset, RS).run();
}
