//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
/// \file
/// The body of the amdgpu-lower-vgpr-encoding pass.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_BANKS_AMDGPUVGPRBANKSWITCHES_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_BANKS_AMDGPUVGPRBANKSWITCHES_H

namespace llvm {

class MachineFunction;

namespace AMDGPU {

/// Inserts s_set_vgpr_msb so that every instruction of \p MF runs in the VGPR
/// banks of its operands. \returns true if \p MF was changed.
bool insertVGPRBankSwitches(MachineFunction &MF);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_BANKS_AMDGPUVGPRBANKSWITCHES_H
