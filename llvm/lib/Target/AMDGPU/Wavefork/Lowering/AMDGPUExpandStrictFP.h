//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Constrained floating-point intrinsics as ordinary operations.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_LOWERING_AMDGPUEXPANDSTRICTFP_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_LOWERING_AMDGPUEXPANDSTRICTFP_H

namespace llvm {

class Function;
class TargetMachine;

namespace AMDGPU {

/// Replaces the constrained intrinsics of \p F that the selector in use does
/// not take. \returns true if there was one.
bool expandStrictFP(Function &F, const TargetMachine &TM);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_LOWERING_AMDGPUEXPANDSTRICTFP_H
