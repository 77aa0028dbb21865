//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Names this fork in the output of --version.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORKVERSION_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORKVERSION_H

namespace llvm::AMDGPU {

/// Make every tool that links the backend name the fork and its revision.
void nameWavefork();

} // namespace llvm::AMDGPU

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORKVERSION_H
