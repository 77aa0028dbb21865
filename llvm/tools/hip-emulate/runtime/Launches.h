//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Runs kernels.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_HIP_EMULATE_RUNTIME_LAUNCHES_H
#define LLVM_TOOLS_HIP_EMULATE_RUNTIME_LAUNCHES_H

#include "Modules.h"
#include "Streams.h"

namespace llvm::hip_emulate {

LaunchOptions launchOptions(dim3 Grid, dim3 Block, size_t DynamicLDS);

/// The arguments are either in \p Pointers, one each, or in the buffer that
/// \p Extra describes.
hipError_t launch(const void *Stub, const LaunchOptions &Options,
                  void **Pointers, void **Extra, hipStream_t Stream);

/// Runs one work-item of a kernel without arguments, now.
hipError_t runAlone(const ihipModuleSymbol_t &Function);

} // namespace llvm::hip_emulate

#endif // LLVM_TOOLS_HIP_EMULATE_RUNTIME_LAUNCHES_H
