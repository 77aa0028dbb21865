//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
/// \file
/// The error bound of integer division through single precision, which the IR
/// and SelectionDAG expansions share.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_SELECTION_AMDGPUFLOATDIVISION_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_SELECTION_AMDGPUFLOATDIVISION_H

namespace llvm::AMDGPU {

/// Whether trunc(A * rcp(B)) may be further from zero than A / B, for a
/// dividend A of \p DividendBits bits, which include the sign if \p IsSigned.
///
/// The reciprocal is within 1 ulp and the product within half an ulp: a
/// relative error of 3 * 2^-24. The next integer is at least 1 / B away, a
/// relative distance of 1 / A, so it is out of reach while |A| <= 2^22. Up to
/// 2^24 the estimate is off by one at most, in either direction, given that
/// rcp(1) is 1.
inline bool quotientEstimateMayOvershoot(unsigned DividendBits, bool IsSigned) {
  return DividendBits > (IsSigned ? 23 : 22);
}

} // namespace llvm::AMDGPU

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_SELECTION_AMDGPUFLOATDIVISION_H
