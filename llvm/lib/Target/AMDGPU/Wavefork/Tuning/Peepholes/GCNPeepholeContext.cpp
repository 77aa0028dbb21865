//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The queries and edits that the peepholes of GCNSSAPeephole share.
///
//===----------------------------------------------------------------------===//

#include "GCNPeepholeContext.h"

using namespace llvm;

GCNPeepholeContext::GCNPeepholeContext(MachineFunction &MF)
    : ST(MF.getSubtarget<GCNSubtarget>()), TII(*ST.getInstrInfo()),
      TRI(*ST.getRegisterInfo()), MRI(MF.getRegInfo()) {}

RegWord GCNPeepholeContext::getWord(const MachineOperand &MO,
                                    unsigned Index) const {
  if (!MO.isReg() || !MO.getReg().isVirtual() || MO.isUndef())
    return {};
  unsigned SubReg = MO.getSubReg();
  unsigned Offset = SubReg ? TRI.getSubRegIdxOffset(SubReg) : 0;
  unsigned Size = SubReg ? TRI.getSubRegIdxSize(SubReg)
                         : TRI.getRegSizeInBits(*MRI.getRegClass(MO.getReg()));
  if (Offset % 32 != 0 || Size < (Index + 1) * 32)
    return {};
  return {MO.getReg(), Offset / 32 + Index};
}

RegWord GCNPeepholeContext::trace(const MachineOperand &MO,
                                  unsigned Index) const {
  RegWord Word = getWord(MO, Index);
  while (Word) {
    const MachineInstr *Def = MRI.getUniqueVRegDef(Word.Reg);
    if (!Def || !Def->getOperand(0).isReg() || Def->getOperand(0).getSubReg())
      break;

    // A copy that also reads EXEC takes a value out of a divergent loop.
    RegWord Source;
    if (Def->isCopy() && Def->getNumOperands() == 2) {
      Source = getWord(Def->getOperand(1), Word.Channel);
    } else if (Def->isRegSequence()) {
      for (unsigned I = 1; I != Def->getNumOperands() && !Source; I += 2) {
        // A 32-bit register may give only its half to a 16-bit part.
        unsigned Part = Def->getOperand(I + 1).getImm();
        unsigned Offset = TRI.getSubRegIdxOffset(Part);
        if (TRI.getSubRegIdxSize(Part) % 32 == 0 && Offset / 32 <= Word.Channel)
          Source = getWord(Def->getOperand(I), Word.Channel - Offset / 32);
      }
    }
    if (!Source || TRI.isAGPR(MRI, Source.Reg))
      break;
    Word = Source;
  }
  return Word;
}

MachineInstr *GCNPeepholeContext::getDef(RegWord Word) const {
  if (!Word || TRI.getRegSizeInBits(*MRI.getRegClass(Word.Reg)) != 32)
    return nullptr;
  return MRI.getUniqueVRegDef(Word.Reg);
}

MachineInstr *GCNPeepholeContext::getOwnDef(const MachineOperand &MO) const {
  if (!MO.isReg() || !MO.getReg().isVirtual() || MO.getSubReg() ||
      !MRI.hasOneNonDBGUse(MO.getReg()))
    return nullptr;
  MachineInstr *Def = MRI.getUniqueVRegDef(MO.getReg());
  return Def && Def->getParent() == MO.getParent()->getParent() ? Def : nullptr;
}

std::optional<int32_t> GCNPeepholeContext::getConstant(RegWord Word) const {
  const MachineInstr *Def = Word ? MRI.getUniqueVRegDef(Word.Reg) : nullptr;
  if (!Def)
    return std::nullopt;
  switch (Def->getOpcode()) {
  case AMDGPU::S_MOV_B32:
  case AMDGPU::S_MOV_B64:
  case AMDGPU::S_MOV_B64_IMM_PSEUDO:
  case AMDGPU::V_MOV_B32_e32:
  case AMDGPU::V_MOV_B64_PSEUDO:
  case AMDGPU::AV_MOV_B32_IMM_PSEUDO:
    if (Def->getOperand(1).isImm())
      return Lo_32(Def->getOperand(1).getImm() >> (32 * Word.Channel));
    return std::nullopt;
  default:
    return std::nullopt;
  }
}

std::optional<int32_t>
GCNPeepholeContext::getConstant(const MachineOperand &MO) const {
  if (MO.isImm())
    return Lo_32(MO.getImm());
  return getConstant(trace(MO));
}

MachineOperand GCNPeepholeContext::read(Register Reg, unsigned SubReg) {
  if (WithoutKills.insert(Reg).second)
    MRI.clearKillFlags(Reg);
  MachineOperand MO = MachineOperand::CreateReg(Reg, /*isDef=*/false);
  MO.setSubReg(SubReg);
  return MO;
}

MachineOperand GCNPeepholeContext::read(RegWord Word) {
  bool IsWhole = TRI.getRegSizeInBits(*MRI.getRegClass(Word.Reg)) == 32;
  return read(Word.Reg,
              IsWhole ? 0 : SIRegisterInfo::getSubRegFromChannel(Word.Channel));
}

std::optional<MachineOperand> GCNPeepholeContext::readScalarPair(RegWord Lo,
                                                                 RegWord Hi) {
  if (!Lo || !isScalar(Lo) || Lo.Channel % 2 != 0 ||
      !(Hi == RegWord{Lo.Reg, Lo.Channel + 1}))
    return std::nullopt;
  return readPair(Lo);
}

MachineOperand GCNPeepholeContext::readPair(RegWord Lo) {
  bool IsWhole = TRI.getRegSizeInBits(*MRI.getRegClass(Lo.Reg)) == 64;
  return read(Lo.Reg,
              IsWhole ? 0
                      : SIRegisterInfo::getSubRegFromChannel(Lo.Channel, 2));
}

MachineOperand GCNPeepholeContext::reuse(const MachineOperand &MO) {
  if (MO.isImm())
    return MachineOperand::CreateImm(MO.getImm());
  MachineOperand Copy = read(MO.getReg(), MO.getSubReg());
  Copy.setIsUndef(MO.isUndef());
  return Copy;
}

MachineOperand GCNPeepholeContext::copyToVGPR(const MachineOperand &MO,
                                              MachineInstr &Place) {
  Register Reg = MRI.createVirtualRegister(&AMDGPU::VGPR_32RegClass);
  build(Place, MO.isImm() ? AMDGPU::V_MOV_B32_e32 : AMDGPU::COPY, Reg).add(MO);
  return MachineOperand::CreateReg(Reg, /*isDef=*/false);
}

bool GCNPeepholeContext::replaceIfLegal(MachineOperand &MO,
                                        const MachineOperand &New) {
  // The query needs an operand with a subregister to be in its instruction.
  TargetInstrInfo::RegSubRegPair Old = getRegSubRegPair(MO);
  MO.setReg(New.getReg());
  MO.setSubReg(New.getSubReg());
  if (!TII.isOperandLegal(*MO.getParent(), MO.getOperandNo())) {
    MO.setReg(Old.Reg);
    MO.setSubReg(Old.SubReg);
    return false;
  }
  MO.setIsKill(false);
  discardIfUnused(Old.Reg);
  return true;
}

bool GCNPeepholeContext::fitsConstantBus(
    unsigned Opcode, ArrayRef<MachineOperand> Sources) const {
  unsigned Reads = 0, Literals = 0;
  for (auto [I, MO] : enumerate(Sources)) {
    if (any_of(Sources.take_front(I), [&MO = MO](const MachineOperand &Other) {
          return Other.isIdenticalTo(MO);
        }))
      continue;
    bool IsLiteral =
        MO.isImm() && !AMDGPU::isInlinableLiteral32(Lo_32(MO.getImm()),
                                                    ST.hasInv2PiInlineImm());
    Literals += IsLiteral;
    Reads += IsLiteral || (MO.isReg() && TRI.isSGPRReg(MRI, MO.getReg()));
  }
  return Reads <= ST.getConstantBusLimit(Opcode) &&
         Literals <= (ST.hasVOP3Literal() ? 1 : 0);
}

void GCNPeepholeContext::discard(MachineInstr &MI) {
  SmallVector<Register, 4> Sources;
  for (const MachineOperand &MO : MI.all_uses())
    if (MO.getReg().isVirtual())
      Sources.push_back(MO.getReg());
  while (MI.getNumOperands() != 0)
    MI.removeOperand(MI.getNumOperands() - 1);
  MI.setDesc(TII.get(AMDGPU::KILL));
  Discarded.push_back(&MI);
  for (Register Reg : Sources)
    discardIfUnused(Reg);
}

void GCNPeepholeContext::discardIfUnused(Register Reg) {
  if (!MRI.use_nodbg_empty(Reg))
    return;
  MachineInstr *Def = MRI.getUniqueVRegDef(Reg);
  if (!Def || !Def->isDead(MRI))
    return;
  for (const MachineOperand &MO : Def->all_defs())
    if (MO.getReg().isVirtual())
      MRI.markUsesInDebugValueAsUndef(MO.getReg());
  discard(*Def);
}

void GCNPeepholeContext::eraseDiscarded() {
  for (MachineInstr *MI : Discarded)
    MI->eraseFromParent();
  Discarded.clear();
}
