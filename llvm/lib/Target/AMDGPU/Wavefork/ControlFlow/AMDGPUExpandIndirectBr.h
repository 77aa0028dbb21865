//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Computed gotos as switches.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_CONTROLFLOW_AMDGPUEXPANDINDIRECTBR_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_CONTROLFLOW_AMDGPUEXPANDINDIRECTBR_H

namespace llvm {

class Function;

namespace AMDGPU {

/// Replaces every indirectbr of \p F. \returns true if there was one.
bool expandIndirectBranches(Function &F);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_CONTROLFLOW_AMDGPUEXPANDINDIRECTBR_H
