//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What the DAG combiner simplifies in the output of AMDGPUCodeGenPrepare, and
/// GlobalISel does not: the operands of 24-bit products and of signed
/// divisions.
///
//===----------------------------------------------------------------------===//

#include "GCNPeepholeContext.h"

using namespace llvm;

/// If \p MI leaves the low 24 bits of an operand as they are, returns that.
static const MachineOperand *getSourceOfLow24(const MachineInstr &MI,
                                              const GCNPeepholeContext &Ctx) {
  auto Constant = [&](unsigned I) { return Ctx.getConstant(MI.getOperand(I)); };
  switch (MI.getOpcode()) {
  case AMDGPU::V_BFE_I32_e64:
  case AMDGPU::V_BFE_U32_e64:
    return Constant(2) == 0 && Constant(3) == 24 ? &MI.getOperand(1) : nullptr;
  case AMDGPU::S_BFE_I32:
  case AMDGPU::S_BFE_U32:
    return Constant(2) == 24 << 16 ? &MI.getOperand(1) : nullptr;
  case AMDGPU::V_AND_B32_e64:
  case AMDGPU::S_AND_B32:
    for (unsigned I : {1, 2})
      if (Constant(I) == 0xffffff)
        return &MI.getOperand(3 - I);
    return nullptr;
  default:
    return nullptr;
  }
}

static bool bypassExtension(MachineOperand &Factor, GCNPeepholeContext &Ctx) {
  const MachineInstr *Def = Ctx.getDef(Ctx.trace(Factor));
  const MachineOperand *Source = Def ? getSourceOfLow24(*Def, Ctx) : nullptr;
  RegWord Word = Source ? Ctx.trace(*Source) : RegWord();
  return Word && Ctx.replaceIfLegal(Factor, Ctx.read(Word));
}

/// (X + Sign) ^ Sign is the magnitude of X.
static bool formAbs(MachineInstr &Xor, GCNPeepholeContext &Ctx) {
  for (unsigned I : {1, 2}) {
    const MachineInstr *Add = Ctx.getOwnDef(Xor.getOperand(I));
    RegWord Sign = Ctx.trace(Xor.getOperand(3 - I));
    const MachineInstr *Shift = Ctx.getDef(Sign);
    if (!Add || Add->getOpcode() != AMDGPU::S_ADD_I32 || !Shift ||
        Shift->getOpcode() != AMDGPU::S_ASHR_I32 ||
        Ctx.getConstant(Shift->getOperand(2)) != 31)
      continue;
    RegWord X = Ctx.trace(Shift->getOperand(1));
    std::array Addends = {Ctx.trace(Add->getOperand(1)),
                          Ctx.trace(Add->getOperand(2))};
    if (!X || !is_contained(Addends, X) || !is_contained(Addends, Sign))
      continue;
    Ctx.build(Xor, AMDGPU::S_ABS_I32, Xor.getOperand(0).getReg())
        .add(Ctx.read(X))
        .setOperandDead(2);
    Ctx.discard(Xor);
    return true;
  }
  return false;
}

bool AMDGPU::simplifyIdiom(MachineInstr &MI, GCNPeepholeContext &Ctx) {
  switch (MI.getOpcode()) {
  case AMDGPU::V_MAD_I32_I24_e64:
  case AMDGPU::V_MAD_U32_U24_e64:
  case AMDGPU::V_MUL_HI_I32_I24_e64:
  case AMDGPU::V_MUL_HI_U32_U24_e64:
  case AMDGPU::V_MUL_I32_I24_e64:
  case AMDGPU::V_MUL_U32_U24_e64: {
    bool Changed = bypassExtension(MI.getOperand(1), Ctx);
    return bypassExtension(MI.getOperand(2), Ctx) || Changed;
  }
  case AMDGPU::S_XOR_B32:
    return GCNPeepholeContext::hasDeadSCC(MI) && formAbs(MI, Ctx);
  default:
    return false;
  }
}
