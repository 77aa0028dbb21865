//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// GlobalISel's types cannot tell bf16 from f16, so it can only move such
/// values. A function that still does more after AMDGPURewriteBF16 goes to
/// SelectionDAG.
///
/// With -global-isel-abort=0 or 2, the generic fallback does that, and with 1
/// it is an error. Without the option every failure would be an error; the
/// passes here make an exception for bf16.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_SELECTION_AMDGPUBF16FALLBACK_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_SELECTION_AMDGPUBF16FALLBACK_H

namespace llvm {

class FunctionPass;
class FunctionType;
class GCNSubtarget;

namespace AMDGPU {

/// Whether a call of type \p Ty passes bf16 as f32, which \p ST does if it has
/// no 16-bit instructions.
bool passesBF16AsFloat(const FunctionType &Ty, const GCNSubtarget &ST);

} // namespace AMDGPU

/// Puts the functions that will fall back into LCSSA form, which SelectionDAG
/// needs, for a pipeline that leaves the others without.
FunctionPass *createAMDGPUFallbackLCSSAPass();

/// Marks those functions as failed, so that GlobalISel's passes skip them.
FunctionPass *createAMDGPUStartFallbackPass();

/// Resets them after GlobalISel, so that only real failures remain marked.
FunctionPass *createAMDGPUFinishFallbackPass();

} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_SELECTION_AMDGPUBF16FALLBACK_H
