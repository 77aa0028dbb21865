//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Expands llvm.pow and llvm.powi. The selectors take exp2(y * log2(x)), which
/// is not a number for any negative x.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_LOWERING_AMDGPUEXPANDPOW_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_LOWERING_AMDGPUEXPANDPOW_H

namespace llvm {

class IntrinsicInst;
class IRBuilderBase;
class Value;

namespace AMDGPU {

/// Whether expandPow takes \p Pow, a call of llvm.pow or llvm.powi.
bool canExpandPow(const IntrinsicInst &Pow);

Value *expandPow(IRBuilderBase &B, IntrinsicInst &Pow);

} // end namespace AMDGPU
} // end namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_LOWERING_AMDGPUEXPANDPOW_H
