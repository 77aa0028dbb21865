//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Forms of an fma of bfloat that round only once.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_LOWERING_AMDGPUEXPANDBF16FMA_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_LOWERING_AMDGPUEXPANDBF16FMA_H

namespace llvm {

class IntrinsicInst;
class IRBuilderBase;
class Value;

namespace AMDGPU {

/// Computes \p I on floats, for a GPU that has no fma of bfloat.
Value *expandBF16FMAInFloat(IRBuilderBase &B, IntrinsicInst &I);

/// Computes the single element of \p I as a pair, which selects the packed
/// instruction. The mixed-precision one rounds to float first.
Value *expandBF16FMAAsPair(IRBuilderBase &B, IntrinsicInst &I);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_LOWERING_AMDGPUEXPANDBF16FMA_H
