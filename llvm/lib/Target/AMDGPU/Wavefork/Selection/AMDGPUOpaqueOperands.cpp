//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Splits the operands of fake uses and barriers into 32-bit words.
///
//===----------------------------------------------------------------------===//

#include "AMDGPUOpaqueOperands.h"
#include "llvm/CodeGen/GlobalISel/MachineIRBuilder.h"
#include "llvm/CodeGen/GlobalISel/Utils.h"

using namespace llvm;

static constexpr LLT S32 = LLT::scalar(32);

static SmallVector<Register> splitInto(LLT PartTy, Register Reg,
                                       MachineIRBuilder &B) {
  MachineRegisterInfo &MRI = *B.getMRI();
  const LLT Ty = MRI.getType(Reg);
  if (Ty == PartTy)
    return {Reg};
  SmallVector<Register> Parts;
  extractParts(Reg, PartTy, int(Ty.getSizeInBits() / PartTy.getSizeInBits()),
               Parts, B, MRI);
  return Parts;
}

static LLT getWordsType(LLT Ty) {
  return LLT::scalar(alignTo(Ty.getScalarSizeInBits(), 32));
}

/// The words of \p Reg, a scalar or a pointer.
static SmallVector<Register> splitIntoWords(Register Reg, MachineIRBuilder &B) {
  const LLT Ty = B.getMRI()->getType(Reg);
  if (Ty.isPointer())
    Reg = B.buildPtrToInt(LLT::scalar(Ty.getSizeInBits()), Reg).getReg(0);
  return splitInto(S32, B.buildAnyExtOrTrunc(getWordsType(Ty), Reg).getReg(0),
                   B);
}

bool AMDGPU::splitFakeUses(MachineFunction &MF) {
  if (!MF.hasFakeUses())
    return false;

  for (MachineBasicBlock &MBB : MF) {
    for (MachineInstr &MI : make_early_inc_range(MBB)) {
      if (!MI.isFakeUse())
        continue;
      MachineIRBuilder B(MI);
      for (const MachineOperand &Op : MI.operands()) {
        const LLT EltTy = MF.getRegInfo().getType(Op.getReg()).getScalarType();
        for (Register Elt : splitInto(EltTy, Op.getReg(), B))
          for (Register Word : splitIntoWords(Elt, B))
            B.buildInstr(TargetOpcode::FAKE_USE).addUse(Word);
      }
      MI.eraseFromParent();
    }
  }
  return true;
}

void AMDGPU::legalizeBarrier(MachineInstr &MI, MachineIRBuilder &B) {
  Register Dst = MI.getOperand(0).getReg();
  Register Src = MI.getOperand(MI.getNumOperands() - 1).getReg();
  const LLT EltTy = B.getMRI()->getType(Dst).getScalarType();

  SmallVector<Register> Elts = splitInto(EltTy, Src, B);
  for (Register &Elt : Elts) {
    SmallVector<Register> Words = splitIntoWords(Elt, B);
    for (Register &Word : Words)
      Word = B.buildInstr(TargetOpcode::G_CONSTANT_FOLD_BARRIER, {S32}, {Word})
                 .getReg(0);
    Register Whole =
        Words.size() == 1
            ? Words.front()
            : B.buildMergeValues(getWordsType(EltTy), Words).getReg(0);
    Elt = B.buildAnyExtOrTrunc(EltTy, Whole).getReg(0);
  }

  if (Elts.size() == 1)
    B.buildCopy(Dst, Elts.front());
  else
    B.buildBuildVector(Dst, Elts);
  MI.eraseFromParent();
}
