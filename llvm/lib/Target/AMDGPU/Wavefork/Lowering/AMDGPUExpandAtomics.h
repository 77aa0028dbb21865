//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Atomic accesses that AtomicExpand leaves in a form that cannot be selected.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_LOWERING_AMDGPUEXPANDATOMICS_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_LOWERING_AMDGPUEXPANDATOMICS_H

namespace llvm {

class Function;

namespace AMDGPU {

/// Replaces such accesses of \p F. \returns true if there was one.
bool expandAtomics(Function &F);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_LOWERING_AMDGPUEXPANDATOMICS_H
