//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The live range that a register would have in place of a spill slot.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_MACHINE_SISPILLSLOTLIVENESS_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_MACHINE_SISPILLSLOTLIVENESS_H

#include "llvm/ADT/ArrayRef.h"

namespace llvm {

class LiveInterval;
class LiveIntervals;
class MachineInstr;

namespace AMDGPU {

/// Extends \p SlotLI to wherever a register would be live in place of the slot
/// that \p References store and reload. \returns false if a reload can be
/// reached without a store, as the spiller does not store undefined values.
bool extendSlotToReloads(LiveInterval &SlotLI,
                         ArrayRef<MachineInstr *> References,
                         const LiveIntervals &LIS);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_MACHINE_SISPILLSLOTLIVENESS_H
