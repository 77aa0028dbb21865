//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// GlobalISel's operations that take a value of any type only to keep it alive
/// or to hide it from the optimizer. They work on its 32-bit words.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_SELECTION_AMDGPUOPAQUEOPERANDS_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_SELECTION_AMDGPUOPAQUEOPERANDS_H

namespace llvm {

class MachineFunction;
class MachineInstr;
class MachineIRBuilder;

namespace AMDGPU {

/// Splits the operands of each FAKE_USE, which the legalizer does not visit.
/// \returns true if \p MF changed.
bool splitFakeUses(MachineFunction &MF);

/// Replaces \p MI, a G_CONSTANT_FOLD_BARRIER or llvm.arithmetic.fence, with
/// one G_CONSTANT_FOLD_BARRIER for each word.
void legalizeBarrier(MachineInstr &MI, MachineIRBuilder &B);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_SELECTION_AMDGPUOPAQUEOPERANDS_H
