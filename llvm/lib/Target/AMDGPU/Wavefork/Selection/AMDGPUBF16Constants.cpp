//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Packed and mixed-precision instructions can select either half of a source.
/// The others get such a constant in a register.
///
//===----------------------------------------------------------------------===//

#include "AMDGPUBF16Constants.h"
#include "GCNSubtarget.h"
#include "llvm/MC/MCInst.h"

using namespace llvm;
using AMDGPU::OpName;

static constexpr std::pair<OpName, OpName> SourcesAndModifiers[] = {
    {OpName::src0, OpName::src0_modifiers},
    {OpName::src1, OpName::src1_modifiers},
    {OpName::src2, OpName::src2_modifiers}};

static bool isFloatConstant(const MCOperandInfo &Info, int64_t Imm,
                            const GCNSubtarget &ST) {
  return !AMDGPU::isInlinableIntLiteral(static_cast<int16_t>(Imm)) &&
         AMDGPU::isSISrcOperand(Info) &&
         ST.getInstrInfo()->isInlineConstant(Imm, Info.OperandType);
}

static bool isInHighHalf(const MCInstrDesc &Desc, unsigned OpNo, int64_t Imm,
                         const GCNSubtarget &ST) {
  const MCOperandInfo &Info = Desc.operands()[OpNo];
  return ST.hasGFX1250Insts() &&
         !(Desc.TSFlags & (SIInstrFlags::IsDOT | SIInstrFlags::IsWMMA |
                           SIInstrFlags::IsSWMMAC)) &&
         is_contained({AMDGPU::OPERAND_REG_IMM_BF16,
                       AMDGPU::OPERAND_REG_IMM_V2BF16,
                       AMDGPU::OPERAND_REG_INLINE_C_BF16,
                       AMDGPU::OPERAND_REG_INLINE_C_V2BF16},
                      Info.OperandType) &&
         isFloatConstant(Info, Imm, ST);
}

/// Whether source \p OpNo of the VOP3P instruction \p Desc is a half or a
/// float, as its modifiers say.
static bool isMixed(const MCInstrDesc &Desc, unsigned OpNo) {
  return is_contained({AMDGPU::OPERAND_REG_IMM_BF16,
                       AMDGPU::OPERAND_REG_IMM_FP16,
                       AMDGPU::OPERAND_REG_INLINE_C_BF16,
                       AMDGPU::OPERAND_REG_INLINE_C_FP16},
                      Desc.operands()[OpNo].OperandType) &&
         !(Desc.TSFlags & (SIInstrFlags::IsWMMA | SIInstrFlags::IsSWMMAC));
}

bool AMDGPU::misreadsInlineConstant(const MachineInstr &MI, unsigned OpNo,
                                    int64_t Imm, const GCNSubtarget &ST) {
  const MCInstrDesc &Desc = MI.getDesc();
  if (!SIInstrInfo::isVOP3P(MI))
    return isInHighHalf(Desc, OpNo, Imm, ST);

  // The bits of a tiny float may look like a 16-bit constant.
  return any_of(SourcesAndModifiers, [&](std::pair<OpName, OpName> Names) {
    const MachineOperand *Modifiers =
        ST.getInstrInfo()->getNamedOperand(MI, Names.second);
    return getNamedOperandIdx(MI.getOpcode(), Names.first) == int(OpNo) &&
           Modifiers && isMixed(Desc, OpNo) &&
           !(Modifiers->getImm() & SISrcMods::OP_SEL_1) &&
           isFloatConstant(Desc.operands()[OpNo], Imm, ST);
  });
}

void AMDGPU::selectHighHalfOfConstants(MCInst &Inst, const GCNSubtarget &ST) {
  const MCInstrDesc &Desc = ST.getInstrInfo()->get(Inst.getOpcode());
  if (!(Desc.TSFlags & SIInstrFlags::VOP3P))
    return;

  for (auto [SourceName, ModifiersName] : SourcesAndModifiers) {
    int Source = getNamedOperandIdx(Inst.getOpcode(), SourceName);
    int Modifiers = getNamedOperandIdx(Inst.getOpcode(), ModifiersName);
    if (Modifiers == -1 || !Inst.getOperand(Source).isImm() ||
        !isInHighHalf(Desc, Source, Inst.getOperand(Source).getImm(), ST))
      continue;
    // In a mixed-precision instruction, the second bit gives the type.
    int64_t Selections = isMixed(Desc, Source)
                             ? SISrcMods::OP_SEL_0
                             : SISrcMods::OP_SEL_0 | SISrcMods::OP_SEL_1;
    MCOperand &Op = Inst.getOperand(Modifiers);
    Op.setImm(Op.getImm() ^ Selections);
  }
}
