//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
/// \file
/// Describes what one machine instruction needs from the VGPR banks, and what
/// it does to them.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_BANKS_AMDGPUVGPRBANKEFFECT_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_BANKS_AMDGPUVGPRBANKEFFECT_H

#include <cstdint>

namespace llvm {

class GCNSubtarget;
class MachineInstr;

namespace AMDGPU {

/// Banks for some of the four operand slots, laid out like the low byte of
/// s_set_vgpr_msb.
struct VGPRBankDemand {
  uint8_t Banks = 0;
  /// The bits of \ref Banks that matter. The others are 0.
  uint8_t Slots = 0;

  /// What code that the compiler cannot see expects: bank 0 in every slot.
  static constexpr VGPRBankDemand allZero() { return {0, UINT8_MAX}; }

  /// \returns the bits of \p Current that have to change.
  uint8_t unmetBy(uint8_t Current) const { return (Current ^ Banks) & Slots; }
};

struct VGPRBankEffect {
  /// The banks that the instruction has to run in.
  VGPRBankDemand Needs;

  /// It occupies an instruction slot in the output.
  bool EmitsCode = true;

  /// It writes the banks in a way that only a later switch can undo.
  bool Clobbers = false;

  /// It may end in a write of MODE that makes the hardware drop a switch that
  /// comes next.
  bool DropsNextSwitch = false;

  /// It may begin with a switch of its own.
  bool BeginsWithSwitch = false;
};

/// Describes \p MI, except for what a setreg writes to the banks: that depends
/// on the banks that it runs in.
VGPRBankEffect getVGPRBankEffect(const MachineInstr &MI,
                                 const GCNSubtarget &ST);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_BANKS_AMDGPUVGPRBANKEFFECT_H
