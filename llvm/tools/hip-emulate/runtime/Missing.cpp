//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Every function of ROCm's library that no other file defines. Each names
/// itself and fails. This file cannot include HIP's headers, as it declares
/// them all alike.
///
//===----------------------------------------------------------------------===//

#include "Missing.h"

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
#define HIP_FUNCTION(Name, Version)                                            \
  extern "C" [[gnu::weak]] int Name() {                                        \
    return llvm::hip_emulate::reportMissing(#Name);                            \
  }
#define HIP_OTHER_FUNCTION(Name, Version)                                      \
  extern "C" [[gnu::weak]] void *Name() {                                      \
    llvm::hip_emulate::reportMissing(#Name);                                   \
    return nullptr;                                                            \
  }
#include <hip/wavefork/amdhip64.def>
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
