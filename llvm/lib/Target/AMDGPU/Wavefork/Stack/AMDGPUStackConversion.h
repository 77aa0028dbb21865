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
/// A private pointer is an offset into one lane's scratch memory. With flat
/// scratch, so are the stack, frame and base pointers. Without it they are
/// offsets into the whole wave's memory, in which the lanes are interleaved,
/// and so are larger by a factor of the wave size.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_STACK_AMDGPUSTACKCONVERSION_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_STACK_AMDGPUSTACKCONVERSION_H

#include "llvm/CodeGen/Register.h"

namespace llvm {

class GCNSubtarget;
class MachineFunction;
class MachineInstr;
class MachineIRBuilder;
class SDLoc;
class SDValue;
class SelectionDAG;

namespace AMDGPU {

/// \returns the shift that turns a per-lane offset or size into the unit of the
/// stack registers.
unsigned getStackScaleLog2(const GCNSubtarget &ST);

/// \returns the stack pointer, for code that reads or writes it other than in a
/// call sequence. Functions that do not inherit one will set it up.
Register useStackPointer(MachineFunction &MF);

/// \returns the private pointer that \p StackValue, the value of a stack
/// register, stands for.
SDValue getPrivatePointer(SelectionDAG &DAG, const SDLoc &DL,
                          SDValue StackValue);

/// Define \p Dst as the private pointer that the stack register \p StackReg
/// stands for at this point. For use before register banks are assigned.
void buildPrivatePointer(MachineIRBuilder &B, Register Dst, Register StackReg);

/// Replace \p MI, a G_DYN_STACKALLOC whose operands have register banks.
void lowerDynamicAlloca(MachineIRBuilder &B, MachineInstr &MI);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_STACK_AMDGPUSTACKCONVERSION_H
