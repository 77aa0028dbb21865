//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Conversions between the value of a stack register and a private pointer.
///
//===----------------------------------------------------------------------===//

#include "AMDGPUStackConversion.h"
#include "AMDGPURegisterBankInfo.h"
#include "AMDGPUSelectionDAGInfo.h"
#include "GCNSubtarget.h"
#include "SIMachineFunctionInfo.h"
#include "llvm/CodeGen/GlobalISel/MachineIRBuilder.h"
#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/CodeGen/SelectionDAG.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace llvm;

unsigned AMDGPU::getStackScaleLog2(const GCNSubtarget &ST) {
  return ST.enableFlatScratch() ? 0 : ST.getWavefrontSizeLog2();
}

Register AMDGPU::useStackPointer(MachineFunction &MF) {
  MF.getFrameInfo().setHasCopyImplyingStackAdjustment(true);
  return MF.getInfo<SIMachineFunctionInfo>()->getStackPtrOffsetReg();
}

SDValue AMDGPU::getPrivatePointer(SelectionDAG &DAG, const SDLoc &DL,
                                  SDValue StackValue) {
  if (!getStackScaleLog2(DAG.getSubtarget<GCNSubtarget>()))
    return StackValue;
  // Not a plain shift, so that a buffer access can take the unshifted value.
  return DAG.getNode(AMDGPUISD::WAVE_ADDRESS, DL, MVT::i32, StackValue);
}

namespace {

/// Builds uniform 32-bit arithmetic, before or after register bank selection.
class StackArithmetic {
  MachineIRBuilder &B;
  const RegisterBank *Bank;
  unsigned Scale;

public:
  StackArithmetic(MachineIRBuilder &B, const RegisterBank *Bank)
      : B(B), Bank(Bank), Scale(AMDGPU::getStackScaleLog2(
                              B.getMF().getSubtarget<GCNSubtarget>())) {}

  Register newValue(LLT Ty = LLT::scalar(32)) {
    Register Reg = B.getMRI()->createGenericVirtualRegister(Ty);
    if (Bank)
      B.getMRI()->setRegBank(Reg, *Bank);
    return Reg;
  }

  Register read(Register StackReg) {
    return B.buildCopy(newValue(), StackReg).getReg(0);
  }

  Register apply(unsigned Opcode, Register LHS, Register RHS) {
    return B.buildInstr(Opcode, {newValue()}, {LHS, RHS}).getReg(0);
  }

  Register applyImm(unsigned Opcode, Register LHS, int64_t RHS) {
    return apply(Opcode, LHS, B.buildConstant(newValue(), RHS).getReg(0));
  }

  int64_t toStackUnits(Align A) const { return A.value() << Scale; }

  Register toStackUnits(Register Bytes) {
    return Scale ? applyImm(AMDGPU::G_SHL, Bytes, Scale) : Bytes;
  }

  void toPointer(Register Dst, Register StackValue) {
    if (Scale)
      StackValue = applyImm(AMDGPU::G_LSHR, StackValue, Scale);
    B.buildIntToPtr(Dst, StackValue);
  }
};

} // end anonymous namespace

void AMDGPU::buildPrivatePointer(MachineIRBuilder &B, Register Dst,
                                 Register StackReg) {
  // G_AMDGPU_WAVE_ADDRESS will not do. It is folded into its users, which then
  // read the register when it may have moved on.
  StackArithmetic Stack(B, /*Bank=*/nullptr);
  Stack.toPointer(Dst, Stack.read(StackReg));
}

void AMDGPU::lowerDynamicAlloca(MachineIRBuilder &B, MachineInstr &MI) {
  MachineFunction &MF = B.getMF();
  const MachineRegisterInfo &MRI = MF.getRegInfo();
  const GCNSubtarget &ST = MF.getSubtarget<GCNSubtarget>();
  const RegisterBank *SGPRBank =
      &ST.getRegBankInfo()->getRegBank(AMDGPU::SGPRRegBankID);
  auto [Dst, Size] = MI.getFirst2Regs();
  Align Alignment = assumeAligned(MI.getOperand(2).getImm());

  B.setInstrAndDebugLoc(MI);
  StackArithmetic Stack(B, SGPRBank);

  // The lanes share the stack pointer, so each gets the largest request.
  if (MRI.getRegBankOrNull(Size) != SGPRBank) {
    Size = B.buildIntrinsic(Intrinsic::amdgcn_wave_reduce_umax,
                            ArrayRef<Register>(Stack.newValue()))
               .addUse(Size)
               .addImm(0)
               .getReg(0);
  }
  Size = Stack.toStackUnits(Size);

  Register SP = useStackPointer(MF);
  Register Start = Stack.read(SP);
  if (Alignment > ST.getFrameLowering()->getStackAlign()) {
    int64_t Unit = Stack.toStackUnits(Alignment);
    Start = Stack.applyImm(AMDGPU::G_ADD, Start, Unit - 1);
    Start = Stack.applyImm(AMDGPU::G_AND, Start, -Unit);
  }

  Stack.toPointer(Dst, Start);
  B.buildCopy(SP, Stack.apply(AMDGPU::G_ADD, Start, Size));
  MI.eraseFromParent();
}
