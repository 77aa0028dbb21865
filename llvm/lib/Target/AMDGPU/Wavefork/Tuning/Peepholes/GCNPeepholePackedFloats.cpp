//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// An operation on two floats can take each from either half of a register
/// pair. So a float that is repeated, or a pair that is swapped, needs no
/// moves.
///
//===----------------------------------------------------------------------===//

#include "GCNPeepholeContext.h"

using namespace llvm;

/// The pair of VGPRs that \p Word is in, if it is part of an aligned tuple.
static std::optional<MachineOperand> readPairOf(RegWord Word,
                                                GCNPeepholeContext &Ctx) {
  const TargetRegisterClass &RC = *Ctx.MRI.getRegClass(Word.Reg);
  unsigned Words = Ctx.TRI.getRegSizeInBits(RC) / 32;
  unsigned First = alignDown(Word.Channel, 2);
  if (First + 2 > Words || !Ctx.TRI.isProperlyAlignedRC(RC))
    return std::nullopt;
  return Ctx.readPair({Word.Reg, First});
}

/// A new pair whose low half is \p Word. The high half is not to be read.
static MachineOperand widen(RegWord Word, MachineInstr &Place,
                            GCNPeepholeContext &Ctx) {
  Register Unused = Ctx.MRI.createVirtualRegister(&AMDGPU::VGPR_32RegClass);
  Register Pair = Ctx.MRI.createVirtualRegister(Ctx.TRI.getVGPR64Class());
  Ctx.build(Place, AMDGPU::IMPLICIT_DEF, Unused);
  Ctx.build(Place, AMDGPU::REG_SEQUENCE, Pair)
      .add(Ctx.read(Word))
      .addImm(AMDGPU::sub0)
      .addReg(Unused)
      .addImm(AMDGPU::sub1);
  return MachineOperand::CreateReg(Pair, /*isDef=*/false);
}

static bool selectInPlace(MachineOperand &Source, MachineOperand &Modifiers,
                          GCNPeepholeContext &Ctx) {
  MachineInstr &MI = *Source.getParent();
  if (!Source.isReg() || !Source.getReg().isVirtual())
    return false;
  // A pair from another block may be all that keeps a loop's pressure down.
  const MachineInstr *Def = Ctx.MRI.getUniqueVRegDef(Source.getReg());
  if (!Def || Def->getParent() != MI.getParent())
    return false;

  bool LoFromHigh = Modifiers.getImm() & SISrcMods::OP_SEL_0;
  bool HiFromHigh = Modifiers.getImm() & SISrcMods::OP_SEL_1;
  RegWord Lo = Ctx.trace(Source, LoFromHigh);
  RegWord Hi = Ctx.trace(Source, HiFromHigh);
  if (!Lo || Lo.Reg != Hi.Reg || Lo.Channel / 2 != Hi.Channel / 2 ||
      !Ctx.TRI.isVGPR(Ctx.MRI, Lo.Reg))
    return false;
  // Halves that stay where they are cost nothing as it is.
  if (Lo.Channel % 2 == LoFromHigh && Hi.Channel % 2 == HiFromHigh)
    return false;

  int64_t Selection = (Lo.Channel % 2 ? SISrcMods::OP_SEL_0 : 0) |
                      (Hi.Channel % 2 ? SISrcMods::OP_SEL_1 : 0);
  std::optional<MachineOperand> Pair = readPairOf(Lo, Ctx);
  if (!Pair) {
    if (!(Lo == Hi) || LoFromHigh == HiFromHigh)
      return false;
    Pair = widen(Lo, MI, Ctx);
    Selection = 0;
  }
  if (!Ctx.replaceIfLegal(Source, *Pair)) {
    Ctx.discardIfUnused(Pair->getReg());
    return false;
  }
  Modifiers.setImm(
      (Modifiers.getImm() & ~(SISrcMods::OP_SEL_0 | SISrcMods::OP_SEL_1)) |
      Selection);
  return true;
}

bool AMDGPU::selectPackedFloats(MachineInstr &MI, GCNPeepholeContext &Ctx) {
  if (!is_contained({V_PK_ADD_F32, V_PK_MUL_F32, V_PK_FMA_F32}, MI.getOpcode()))
    return false;
  bool Changed = false;
  for (auto [Source, Modifiers] :
       {std::pair(OpName::src0, OpName::src0_modifiers),
        std::pair(OpName::src1, OpName::src1_modifiers),
        std::pair(OpName::src2, OpName::src2_modifiers)}) {
    if (MachineOperand *MO = Ctx.TII.getNamedOperand(MI, Source))
      Changed |=
          selectInPlace(*MO, *Ctx.TII.getNamedOperand(MI, Modifiers), Ctx);
  }
  return Changed;
}
