//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The values of the dpp_ctrl operand that a subtarget has.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_MACHINE_SIDPPCONTROL_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_MACHINE_SIDPPCONTROL_H

#include "llvm/ADT/StringRef.h"

namespace llvm {

class GCNSubtarget;

namespace AMDGPU {

/// \returns why \p ST does not have \p Control, or nothing if it has. Whether
/// it has DPP at all is not checked.
StringRef checkDPPControl(uint64_t Control, const GCNSubtarget &ST);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_MACHINE_SIDPPCONTROL_H
