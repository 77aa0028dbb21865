//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Keeps the scheduler after register allocation from putting a wait before a
/// load.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_TUNING_GCNLOADSBEFOREWAITS_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_TUNING_GCNLOADSBEFOREWAITS_H

#include <memory>

namespace llvm {

class ScheduleDAGMutation;

/// Must be the first mutation, as it does not look for cycles.
std::unique_ptr<ScheduleDAGMutation> createLoadsBeforeWaitsMutation();

} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_TUNING_GCNLOADSBEFOREWAITS_H
