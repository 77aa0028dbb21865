//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Puts the inputs of inline assembly in the kind of register that they ask
/// for.
///
//===----------------------------------------------------------------------===//

#include "SIInlineAsmOperands.h"
#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;

/// The first kind of register that \p Constraint lists is the one it is given.
static StringRef getChosenBank(const InlineAsm::ConstraintInfo &Constraint) {
  for (StringRef Code : Constraint.Codes)
    if (is_contained({"a", "r", "s", "v", "VA"}, Code))
      return Code;
  return "";
}

/// Whether \p Constraint is met by a VGPR, but may be given an SGPR.
static bool allowsEitherBank(const InlineAsm::ConstraintInfo &Constraint) {
  const auto &Codes = Constraint.Codes;
  // Memory is preferred to any register, and holds every lane.
  if (is_contained(Codes, "m"))
    return false;
  StringRef Chosen = getChosenBank(Constraint);
  return Chosen == "r" || (Chosen == "s" && (is_contained(Codes, "r") ||
                                             is_contained(Codes, "v")));
}

static bool keepDivergentInputsInVGPRs(CallBase &Call,
                                       const UniformityInfo &UI) {
  const auto *Asm = cast<InlineAsm>(Call.getCalledOperand());
  InlineAsm::ConstraintInfoVector Constraints = Asm->ParseConstraints();
  SmallVector<StringRef> Texts;
  Asm->getConstraintString().split(Texts, ',');

  bool Changed = false;
  unsigned ArgNo = 0;
  for (auto [Constraint, Text] : zip(Constraints, Texts)) {
    if (!Constraint.hasArg())
      continue;
    const Use &Arg = Call.getArgOperandUse(ArgNo++);
    if (Constraint.isIndirect || Arg->getType()->isIntegerTy(1) ||
        !UI.isDivergentUse(Arg))
      continue;

    unsigned Output;
    if (allowsEitherBank(Constraint)) {
      Text = "v";
      Changed = true;
    } else if (to_integer(Text, Output, 10) &&
               getChosenBank(Constraints[Output]) == "r") {
      // The output is already known as uniform, so it cannot follow.
      Call.getContext().diagnose(DiagnosticInfoInlineAsm(
          Call,
          "divergent value tied to an 'r' output, which is an SGPR; use 'v'"));
    }
  }

  if (Changed)
    Call.setCalledOperand(InlineAsm::get(
        Asm->getFunctionType(), Asm->getAsmString(), join(Texts, ","),
        Asm->hasSideEffects(), Asm->isAlignStack(), Asm->getDialect(),
        Asm->canThrow()));
  return Changed;
}

bool AMDGPU::keepDivergentAsmInputsInVGPRs(Function &F,
                                           const UniformityInfo &UI) {
  bool Changed = false;
  for (Instruction &I : instructions(F))
    if (auto *Call = dyn_cast<CallBase>(&I); Call && Call->isInlineAsm())
      Changed |= keepDivergentInputsInVGPRs(*Call, UI);
  return Changed;
}

bool AMDGPU::isAsmInputCopy(const MachineInstr &Copy) {
  const MachineRegisterInfo &MRI = Copy.getMF()->getRegInfo();
  Register Dst = Copy.getOperand(0).getReg();
  if (Dst.isVirtual())
    return MRI.hasOneNonDBGUser(Dst) &&
           MRI.use_instr_nodbg_begin(Dst)->isInlineAsm();

  for (const MachineInstr *MI = Copy.getNextNode(); MI; MI = MI->getNextNode())
    if (!MI->isDebugInstr() &&
        MI->readsRegister(Dst, MRI.getTargetRegisterInfo()))
      return MI->isInlineAsm();
  return false;
}

void AMDGPU::readFirstLaneOfOperand(MachineOperand &Op) {
  MachineInstr &MI = *Op.getParent();
  MachineRegisterInfo &MRI = MI.getMF()->getRegInfo();
  const SIInstrInfo &TII =
      *MI.getMF()->getSubtarget<GCNSubtarget>().getInstrInfo();
  const SIRegisterInfo &TRI = TII.getRegisterInfo();

  // Start from whole VGPRs: the source may be AGPRs, a part, or 16 bits wide.
  unsigned Bits = TRI.getRegSizeInBits(*TRI.getRegClassForOperandReg(MRI, Op));
  Register Whole = MRI.createVirtualRegister(
      TRI.getVGPRClassForBitWidth(std::max(Bits, 32u)));
  auto Copy =
      BuildMI(*MI.getParent(), MI, MI.getDebugLoc(),
              TII.get(Bits == 16 ? AMDGPU::REG_SEQUENCE : AMDGPU::COPY), Whole)
          .addReg(Op.getReg(), getUndefRegState(Op.isUndef()), Op.getSubReg());
  if (Bits == 16)
    Copy.addImm(AMDGPU::lo16);

  Op.setReg(TII.readlaneVGPRToSGPR(Whole, MI, MRI));
  Op.setSubReg(AMDGPU::NoSubRegister);
}

static bool isVectorUse(const MachineOperand &Op,
                        const MachineRegisterInfo &MRI,
                        const SIRegisterInfo &TRI) {
  if (!Op.isReg() || !Op.isUse() || !Op.getReg().isVirtual())
    return false;
  const TargetRegisterClass *RC = MRI.getRegClassOrNull(Op.getReg());
  return RC && RC != &AMDGPU::VReg_1RegClass && TRI.hasVectorRegisters(RC);
}

void AMDGPU::moveAsmInputsToSGPRs(MachineFunction &MF) {
  if (!MF.hasInlineAsm())
    return;

  MachineRegisterInfo &MRI = MF.getRegInfo();
  const SIInstrInfo &TII = *MF.getSubtarget<GCNSubtarget>().getInstrInfo();
  const SIRegisterInfo &TRI = TII.getRegisterInfo();

  for (MachineBasicBlock &MBB : MF) {
    for (MachineInstr &MI : MBB) {
      if (MI.isInlineAsm()) {
        // SelectionDAG has replaced the copy to an SGPR with its source.
        for (MachineOperand &Op : MI.operands()) {
          if (!isVectorUse(Op, MRI, TRI))
            continue;
          const TargetRegisterClass *RC =
              MI.getRegClassConstraint(Op.getOperandNo(), &TII, &TRI);
          if (RC && TRI.isSGPRClass(RC)) {
            readFirstLaneOfOperand(Op);
            MRI.constrainRegClass(Op.getReg(), RC);
          }
        }
      } else if (MI.isCopy()) {
        Register Dst = MI.getOperand(0).getReg();
        MachineOperand &Src = MI.getOperand(1);
        if (!isVectorUse(Src, MRI, TRI) || !TRI.isSGPRReg(MRI, Dst) ||
            !isAsmInputCopy(MI))
          continue;
        // Naming a VGPR as the source of a named SGPR remains an error.
        if (Dst.isVirtual() ||
            TRI.lookThruCopyLike(Src.getReg(), &MRI).isVirtual())
          readFirstLaneOfOperand(Src);
      }
    }
  }
}
