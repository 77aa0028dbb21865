//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The load of a kernel's argument is sunk to the block that needs it. Most
/// kernels begin by testing a bound, so they wait for scalar memory once before
/// the test and once more after it. Loads that are issued together share a
/// wait.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_TUNING_GCNARGUMENTLOADS_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_TUNING_GCNARGUMENTLOADS_H

namespace llvm {
class MachineFunction;

namespace AMDGPU {

/// Moves loads of arguments from the first few blocks of \p MF, which is in SSA
/// form, to its entry.
bool hoistArgumentLoads(MachineFunction &MF);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_TUNING_GCNARGUMENTLOADS_H
