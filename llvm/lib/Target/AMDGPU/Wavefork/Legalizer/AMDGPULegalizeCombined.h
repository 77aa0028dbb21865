//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Legalizes what the combiner after the legalizer has made.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_LEGALIZER_AMDGPULEGALIZECOMBINED_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_LEGALIZER_AMDGPULEGALIZECOMBINED_H

namespace llvm {

class FunctionPass;

FunctionPass *createAMDGPULegalizeCombinedPass();

} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_LEGALIZER_AMDGPULEGALIZECOMBINED_H
