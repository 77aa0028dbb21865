//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
/// \file
/// Keeps vectors that are indexed by a variable in registers.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_ARRAYS_AMDGPUVECTORINDEXING_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_ARRAYS_AMDGPUVECTORINDEXING_H

namespace llvm {

class Function;

namespace AMDGPU {

/// The number of registers that AMDGPUPromoteAlloca lets one array of \p F
/// take.
unsigned getMaxPromotedVectorRegs(const Function &F);

/// The number of VGPRs that an attribute limits \p F to, or else a huge one.
unsigned getRequestedRegs(const Function &F);

/// The longest tuple that leaves \p F some of the registers that its attributes
/// allow.
unsigned getMaxTupleRegs(const Function &F);

/// Splits the vectors of \p F that instruction selection would index on the
/// stack into vectors that it indexes in registers. Returns true if there were
/// any.
bool splitIndexedVectors(Function &F);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_ARRAYS_AMDGPUVECTORINDEXING_H
