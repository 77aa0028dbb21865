//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// SIModeRegister sets the rounding mode of f16 and f64 for a few instructions.
/// No other code may see that mode.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_MACHINE_SIROUNDINGMODESCOPE_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_MACHINE_SIROUNDINGMODESCOPE_H

namespace llvm {

class MachineInstr;

namespace AMDGPU {

/// Whether \p MI needs another rounding mode than the default.
bool needsOwnMode(const MachineInstr &MI);

/// Whether \p MI, though not marked FPDPRounding, must see the default rounding
/// mode: it rounds by that mode, or it passes control to a function.
bool expectsDefaultMode(const MachineInstr &MI);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_MACHINE_SIROUNDINGMODESCOPE_H
