//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Assigns registers to the arguments and results of shaders.
///
//===----------------------------------------------------------------------===//

#include "SIShaderRegisters.h"
#include "AMDGPUUnsupported.h"
#include "GCNSubtarget.h"

using namespace llvm;

static void refuse(StringRef What, unsigned ValNo, MVT VT, CCState &State) {
  // Shaders use no stack here, so its size tells whether this is the first.
  if (State.getStackSize() == 0) {
    const MachineFunction &MF = State.getMachineFunction();
    AMDGPU::reportUnsupported(MF.getFunction(), MF.getSubtarget(), DebugLoc(),
                              "a shader with these " + What,
                              "they do not fit in its registers");
    State.AllocateStack(4, Align(4));
  }
  State.addLoc(
      CCValAssign::getReg(ValNo, VT, AMDGPU::VGPR0, VT, CCValAssign::Full));
}

bool AMDGPU::assignShaderArgument(unsigned ValNo, MVT ValVT, MVT LocVT,
                                  CCValAssign::LocInfo LocInfo,
                                  ISD::ArgFlagsTy Flags, Type *OrigTy,
                                  CCState &State) {
  CCAssignFn *Assign = AMDGPUTargetLowering::CCAssignFnForCall(
      State.getCallingConv(), State.isVarArg());
  if (Assign(ValNo, ValVT, LocVT, LocInfo, Flags, OrigTy, State))
    refuse("arguments", ValNo, ValVT, State);
  return false;
}

bool AMDGPU::assignShaderResult(unsigned ValNo, MVT ValVT, MVT LocVT,
                                CCValAssign::LocInfo LocInfo,
                                ISD::ArgFlagsTy Flags, Type *OrigTy,
                                CCState &State) {
  CCAssignFn *Assign = AMDGPUTargetLowering::CCAssignFnForReturn(
      State.getCallingConv(), State.isVarArg());
  if (Assign(ValNo, ValVT, LocVT, LocInfo, Flags, OrigTy, State))
    refuse("results", ValNo, ValVT, State);
  return false;
}
