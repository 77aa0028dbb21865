//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A shader has no stack for the arguments and results that its registers
/// cannot hold. These assign registers as its calling convention does, and
/// report the first value that gets none.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_DIAGNOSTICS_SISHADERREGISTERS_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_DIAGNOSTICS_SISHADERREGISTERS_H

#include "llvm/CodeGen/CallingConvLower.h"

namespace llvm::AMDGPU {

CCAssignFn assignShaderArgument;
CCAssignFn assignShaderResult;

} // namespace llvm::AMDGPU

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_DIAGNOSTICS_SISHADERREGISTERS_H
