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
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_STACK_AMDGPUFRAMEADDRESS_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_STACK_AMDGPUFRAMEADDRESS_H

namespace llvm {

class MachineFunction;
class MachineInstr;
class MachineIRBuilder;
class SDValue;
class SelectionDAG;

namespace AMDGPU {

/// Make the stack pointer of \p MF lie above its frame, as llvm.stackaddress
/// promises. A leaf function otherwise leaves it where the frame starts.
void keepStackPointerAboveFrame(MachineFunction &MF);

/// Lower ISD::FRAMEADDR or ISD::SPONENTRY.
SDValue lowerFrameAddress(SDValue Op, SelectionDAG &DAG);

/// Replace \p MI, a call of llvm.frameaddress or llvm.sponentry.
void legalizeFrameAddress(MachineInstr &MI, MachineIRBuilder &B);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_STACK_AMDGPUFRAMEADDRESS_H
