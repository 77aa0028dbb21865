//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Rewrites overloads of llvm.amdgcn.* intrinsics that have a meaning but no
/// instruction of their own into ones that both selectors know.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_LOWERING_AMDGPUINTRINSICOVERLOADS_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_LOWERING_AMDGPUINTRINSICOVERLOADS_H

namespace llvm {

class Function;
class TargetMachine;

namespace AMDGPU {

/// Rewrites the calls of \p Declaration. \returns true if there was a change.
bool rewriteIntrinsicOverload(Function &Declaration, const TargetMachine &TM);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_LOWERING_AMDGPUINTRINSICOVERLOADS_H
