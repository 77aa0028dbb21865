//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Leaves out of the assembly the registers that only pad image data.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_DIAGNOSTICS_AMDGPUIMAGEPADDING_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_DIAGNOSTICS_AMDGPUIMAGEPADDING_H

namespace llvm {

class GCNSubtarget;
class MCInst;

namespace AMDGPU {

/// Narrows the data operand of \p Inst to the registers that hold data, as the
/// assembler wants it. The encoding stays the same.
void removeImagePadding(MCInst &Inst, const GCNSubtarget &ST);

} // end namespace AMDGPU
} // end namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_DIAGNOSTICS_AMDGPUIMAGEPADDING_H
