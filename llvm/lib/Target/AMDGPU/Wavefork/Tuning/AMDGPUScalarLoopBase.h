//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Keeps the uniform part of a pointer that a loop advances in SGPRs.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_TUNING_AMDGPUSCALARLOOPBASE_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_TUNING_AMDGPUSCALARLOOPBASE_H

#include "llvm/Analysis/UniformityAnalysis.h"

namespace llvm {

class GCNSubtarget;

namespace AMDGPU {

/// Splits each divergent pointer phi that has a uniform step into a uniform phi
/// and a 32-bit offset, which global loads and stores add for free.
bool keepScalarLoopBases(Function &F, const GCNSubtarget &ST,
                         const UniformityInfo &UI);

} // end namespace AMDGPU
} // end namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_TUNING_AMDGPUSCALARLOOPBASE_H
