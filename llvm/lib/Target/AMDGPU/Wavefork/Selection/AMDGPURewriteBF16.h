//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Lets GlobalISel compute with bfloat.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_SELECTION_AMDGPUREWRITEBF16_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_SELECTION_AMDGPUREWRITEBF16_H

namespace llvm {

class CallBase;
class FunctionPass;
class TargetMachine;

namespace AMDGPU {

/// Whether GlobalISel computes with bf16, and SelectionDAG need not step in.
bool computesBF16InGlobalISel();

/// Whether GlobalISel can translate \p Call though it has bf16 operands or
/// results: they are only bits to it, or the callee says what they are.
bool translatesBF16Call(const CallBase &Call, const TargetMachine &TM);

} // namespace AMDGPU

/// Rewrites what computes with bf16 in terms of float and integers.
FunctionPass *createAMDGPURewriteBF16Pass();

} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_SELECTION_AMDGPUREWRITEBF16_H
