//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// GCNCreateVOPD pairs only neighbors whose registers happen to fit. This finds
/// partners for the instructions that are left: it brings two together, and
/// gives short-lived values a free VGPR of another bank.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_TUNING_GCNDUALISSUEPARTNERS_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_TUNING_GCNDUALISSUEPARTNERS_H

namespace llvm {
class GCNSubtarget;
class MachineFunction;

namespace AMDGPU {

/// Whether the scheduler should leave the pairs to findDualIssuePartners. It
/// binds instructions that are far apart, which costs more than the pair gains.
bool pairsAfterScheduling(const GCNSubtarget &ST);

/// \returns true if the code may have changed.
bool findDualIssuePartners(MachineFunction &MF);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_TUNING_GCNDUALISSUEPARTNERS_H
