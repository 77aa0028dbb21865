//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Formats the text of a printf that a kernel has sent to the host.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_AMDGPU_RUN_MACHINE_PRINTF_H
#define LLVM_TOOLS_LLVM_AMDGPU_RUN_MACHINE_PRINTF_H

#include "llvm/ADT/ArrayRef.h"
#include <string>

namespace llvm::amdgpu_run {

/// \p Words are the format and the arguments, as the device library sends them.
std::string formatPrintf(ArrayRef<uint64_t> Words);

} // namespace llvm::amdgpu_run

#endif // LLVM_TOOLS_LLVM_AMDGPU_RUN_MACHINE_PRINTF_H
