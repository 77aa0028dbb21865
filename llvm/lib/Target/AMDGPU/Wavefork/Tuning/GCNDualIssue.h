//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The halves of a dual-issue pair must read different banks of VGPRs in each
/// source position. Swapping the sources of one half often clears a conflict.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_TUNING_GCNDUALISSUE_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_TUNING_GCNDUALISSUE_H

#include "llvm/ADT/STLFunctionalExtras.h"

namespace llvm {
class MachineInstr;

namespace AMDGPU {

/// Commutes one of two instructions that do not form a pair, if \p CanPair then
/// holds. \returns true if it did.
bool commuteForDualIssue(MachineInstr &First, MachineInstr &Second,
                         function_ref<bool()> CanPair);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_TUNING_GCNDUALISSUE_H
