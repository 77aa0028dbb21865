//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What a function does that the emulator lacks.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_HIP_EMULATE_RUNTIME_MISSING_H
#define LLVM_TOOLS_HIP_EMULATE_RUNTIME_MISSING_H

namespace llvm::hip_emulate {

/// Names the function, and gives hipErrorNotSupported.
int reportMissing(const char *Name);

} // namespace llvm::hip_emulate

#endif // LLVM_TOOLS_HIP_EMULATE_RUNTIME_MISSING_H
