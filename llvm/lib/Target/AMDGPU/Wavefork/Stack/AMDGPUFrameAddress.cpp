//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Lowering of llvm.frameaddress and llvm.sponentry, for both selectors.
///
/// Both yield a private pointer. AMDGPULowerIntrinsics has rewritten the other
/// overloads.
///
//===----------------------------------------------------------------------===//

#include "AMDGPUFrameAddress.h"
#include "AMDGPUStackConversion.h"
#include "GCNSubtarget.h"
#include "SIMachineFunctionInfo.h"
#include "llvm/CodeGen/GlobalISel/GenericMachineInstrs.h"
#include "llvm/CodeGen/GlobalISel/MachineIRBuilder.h"
#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/CodeGen/SelectionDAG.h"

using namespace llvm;

/// \returns the register that holds the address of the frame \p Depth calls up,
/// or none if that address is to be 0.
static Register takeFrameAddress(MachineFunction &MF, uint64_t Depth) {
  if (Depth != 0)
    return Register();

  // A frame at the bottom of the stack is at 0, unless the function has a frame
  // pointer for reasons of its own.
  const auto *Info = MF.getInfo<SIMachineFunctionInfo>();
  if (!Info->isBottomOfStack())
    MF.getFrameInfo().setFrameAddressIsTaken(true);
  else if (!MF.getSubtarget().getFrameLowering()->hasFP(MF))
    return Register();
  return Info->getFrameOffsetReg();
}

/// \returns a frame index for the incoming stack pointer, or nothing if the
/// function inherits none and its stack starts with its frame.
///
/// Which register still holds that value depends on whether the frame is
/// realigned, so it is left to frame index elimination.
static std::optional<int> getIncomingStackIndex(MachineFunction &MF) {
  if (MF.getInfo<SIMachineFunctionInfo>()->isBottomOfStack())
    return std::nullopt;
  return MF.getFrameInfo().CreateFixedObject(
      /*Size=*/1, /*SPOffset=*/0, /*IsImmutable=*/false, /*isAliased=*/true);
}

void AMDGPU::keepStackPointerAboveFrame(MachineFunction &MF) {
  // The prologue moves the stack pointer if there is a frame pointer.
  takeFrameAddress(MF, /*Depth=*/0);
}

SDValue AMDGPU::lowerFrameAddress(SDValue Op, SelectionDAG &DAG) {
  MachineFunction &MF = DAG.getMachineFunction();
  SDLoc DL(Op);

  uint64_t Depth = 0;
  if (Op.getOpcode() == ISD::FRAMEADDR)
    Depth = Op.getConstantOperandVal(0);
  else if (std::optional<int> FI = getIncomingStackIndex(MF))
    return DAG.getFrameIndex(*FI, MVT::i32);

  Register FP = takeFrameAddress(MF, Depth);
  if (!FP)
    return DAG.getConstant(0, DL, MVT::i32);
  return getPrivatePointer(
      DAG, DL, DAG.getCopyFromReg(DAG.getEntryNode(), DL, FP, MVT::i32));
}

static void buildFrameAddress(const GIntrinsic &MI, MachineIRBuilder &B) {
  MachineFunction &MF = B.getMF();
  Register Dst = MI.getReg(0);

  uint64_t Depth = 0;
  if (MI.is(Intrinsic::frameaddress)) {
    Depth = MI.getOperand(2).getImm();
  } else if (std::optional<int> FI = getIncomingStackIndex(MF)) {
    B.buildFrameIndex(Dst, *FI);
    return;
  }

  if (Register FP = takeFrameAddress(MF, Depth))
    AMDGPU::buildPrivatePointer(B, Dst, FP);
  else
    B.buildConstant(Dst, 0);
}

void AMDGPU::legalizeFrameAddress(MachineInstr &MI, MachineIRBuilder &B) {
  buildFrameAddress(cast<GIntrinsic>(MI), B);
  MI.eraseFromParent();
}
