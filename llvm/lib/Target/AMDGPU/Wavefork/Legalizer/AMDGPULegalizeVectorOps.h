//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
/// \file
/// Expands the operations that rearrange or search the elements of vectors.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_LEGALIZER_AMDGPULEGALIZEVECTOROPS_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_LEGALIZER_AMDGPULEGALIZEVECTOROPS_H

namespace llvm {

class MachineInstr;
class MachineIRBuilder;

namespace AMDGPU {

/// Replaces G_EXTRACT_SUBVECTOR, G_INSERT_SUBVECTOR, G_STEP_VECTOR or
/// G_VECTOR_COMPRESS.
void legalizeVectorOp(MachineInstr &MI, MachineIRBuilder &B);

/// Replaces a target-independent vector intrinsic that has no generic opcode.
/// Returns false, and does nothing, for any other intrinsic.
bool legalizeVectorIntrinsic(MachineInstr &MI, MachineIRBuilder &B);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_LEGALIZER_AMDGPULEGALIZEVECTOROPS_H
