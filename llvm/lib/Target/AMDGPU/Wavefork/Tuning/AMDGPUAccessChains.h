//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The limit that the IR vectorizer and SILoadStoreOptimizer share.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_TUNING_AMDGPUACCESSCHAINS_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_TUNING_AMDGPUACCESSCHAINS_H

#include "AMDGPUTuning.h"
#include <cstddef>
#include <cstdint>

namespace llvm::AMDGPU {

/// A merge keeps a value live from one access to the other. Across more
/// accesses than there are registers, such merges end in spills.
inline size_t getMaxAccessChainLength() {
  return isTuningEnabled() ? 512 : SIZE_MAX;
}

} // namespace llvm::AMDGPU

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_TUNING_AMDGPUACCESSCHAINS_H
