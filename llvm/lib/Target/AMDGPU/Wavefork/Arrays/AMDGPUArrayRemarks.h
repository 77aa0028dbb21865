//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
/// \file
/// Explains why allocas stay in scratch memory.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_ARRAYS_AMDGPUARRAYREMARKS_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_ARRAYS_AMDGPUARRAYREMARKS_H

namespace llvm {

class Function;
class LoopInfo;

namespace AMDGPU {

struct ArrayLimits;

/// Emits a missed-optimization remark for each alloca left in \p F.
void remarkOnScratchArrays(Function &F, const LoopInfo &LI,
                           const ArrayLimits &Limits);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_ARRAYS_AMDGPUARRAYREMARKS_H
