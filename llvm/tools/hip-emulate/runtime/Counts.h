//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What `--count` tells about each kernel.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_HIP_EMULATE_RUNTIME_COUNTS_H
#define LLVM_TOOLS_HIP_EMULATE_RUNTIME_COUNTS_H

#include "Modules.h"

namespace llvm::hip_emulate {

/// Adds a launch of \p Function, which ran the instructions of \p Executed.
void countLaunch(const ihipModuleSymbol_t &Function,
                 const amdgpu_run::Profile &Executed);

/// Gives a line for each kernel that has been launched.
std::vector<std::string> describeCounts();

} // namespace llvm::hip_emulate

#endif // LLVM_TOOLS_HIP_EMULATE_RUNTIME_COUNTS_H
