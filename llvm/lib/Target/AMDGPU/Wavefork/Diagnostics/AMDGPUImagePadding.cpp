//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Some GPUs pack the halves of a d16 gather or store, but count their
/// registers as if they did not. Selection therefore reserves a register for
/// each half.
///
//===----------------------------------------------------------------------===//

#include "AMDGPUImagePadding.h"
#include "GCNSubtarget.h"
#include "llvm/MC/MCInst.h"

using namespace llvm;

void AMDGPU::removeImagePadding(MCInst &Inst, const GCNSubtarget &ST) {
  auto GetImm = [&](OpName Name) -> unsigned {
    int Index = getNamedOperandIdx(Inst.getOpcode(), Name);
    return Index < 0 ? 0 : Inst.getOperand(Index).getImm();
  };
  const MIMGBaseOpcodeInfo &Base = *getMIMGBaseOpcode(Inst.getOpcode());
  bool IsPadded = Base.Gather4 ? ST.hasImageGather4D16Bug()
                               : Base.Store && ST.hasImageStoreD16Bug();
  if (!IsPadded || !GetImm(OpName::d16) || GetImm(OpName::tfe) ||
      (Base.Gather4 && GetImm(OpName::lwe)))
    return;

  unsigned Halves = Base.Gather4 ? 4 : popcount(GetImm(OpName::dmask));
  unsigned Words = divideCeil(Halves, 2);
  int Opcode = getMaskedMIMGOp(Inst.getOpcode(), Words);
  if (Opcode < 0 || Words >= getMIMGInfo(Inst.getOpcode())->VDataDwords)
    return;

  Inst.setOpcode(Opcode);
  MCOperand &Data = Inst.getOperand(getNamedOperandIdx(Opcode, OpName::vdata));
  Data.setReg(ST.getRegisterInfo()->getSubReg(
      Data.getReg(), SIRegisterInfo::getSubRegFromChannel(0, Words)));
}
