//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Replaces a frame index operand with the address that it stands for.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_STACK_SIFRAMEINDEXOPERAND_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_STACK_SIFRAMEINDEXOPERAND_H

#include "llvm/CodeGen/Register.h"

namespace llvm {

class MachineInstr;
class RegScavenger;

namespace AMDGPU {

/// Make operand \p OpIdx of \p MI the private pointer \p Offset bytes above
/// \p FrameReg, or above 0 if there is no such register. No live register is
/// changed, SCC and VCC included. \p RS has the state just after \p MI.
///
/// \returns true if \p MI was erased.
bool materializeFrameAddress(MachineInstr &MI, unsigned OpIdx,
                             Register FrameReg, int64_t Offset,
                             RegScavenger &RS);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_STACK_SIFRAMEINDEXOPERAND_H
