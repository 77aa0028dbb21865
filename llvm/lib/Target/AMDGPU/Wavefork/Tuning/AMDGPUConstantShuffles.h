//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Exchanges values between lanes without LDS, where the pattern is constant.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_TUNING_AMDGPUCONSTANTSHUFFLES_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_TUNING_AMDGPUCONSTANTSHUFFLES_H

namespace llvm {

class Function;
class GCNSubtarget;

namespace AMDGPU {

/// Replaces each ds_bpermute whose index depends only on the lane's number.
bool lowerConstantShuffles(Function &F, const GCNSubtarget &ST);

} // end namespace AMDGPU
} // end namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_TUNING_AMDGPUCONSTANTSHUFFLES_H
