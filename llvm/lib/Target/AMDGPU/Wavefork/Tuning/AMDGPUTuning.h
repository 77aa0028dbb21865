//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The switch for every rewrite that only makes code faster.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_TUNING_AMDGPUTUNING_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_TUNING_AMDGPUTUNING_H

namespace llvm::AMDGPU {

/// False with -amdgpu-tuning=0, which gives the code of the fixes alone.
bool isTuningEnabled();

} // namespace llvm::AMDGPU

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_TUNING_AMDGPUTUNING_H
