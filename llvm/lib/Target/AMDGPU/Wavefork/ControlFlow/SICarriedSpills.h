//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_CONTROLFLOW_SICARRIEDSPILLS_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_CONTROLFLOW_SICARRIEDSPILLS_H

#include "llvm/ADT/BitVector.h"
#include "llvm/CodeGen/MachineDominators.h"

namespace llvm {

/// Finds the SGPR spill slots that a loop may carry without any spill before
/// it, as for a phi that is undefined on entry. The VGPR that holds such a slot
/// must not be defined anew in each iteration.
class SICarriedSpills {
public:
  /// Must run while \p MF still has its spill pseudos.
  explicit SICarriedSpills(const MachineFunction &MF);

  /// Returns the block that is to define \p LaneVGPR, given the nearest one
  /// that dominates its uses.
  MachineBasicBlock *getDefBlock(Register LaneVGPR, MachineBasicBlock *Nearest,
                                 const MachineDominatorTree &MDT) const;

private:
  BitVector BlocksInCycles;
  /// The slots that some path restores before it spills to them.
  BitVector Slots;
};

} // end namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_CONTROLFLOW_SICARRIEDSPILLS_H
