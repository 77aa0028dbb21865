//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The flags of writes to a part of a register, after scheduling.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_MACHINE_GCNPARTIALDEFFLAGS_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_MACHINE_GCNPARTIALDEFFLAGS_H

#include "llvm/CodeGen/LiveIntervals.h"
#include "llvm/CodeGen/MachineFunction.h"

namespace llvm::AMDGPU {

/// Makes the undef and dead flags agree with the live intervals. Building a
/// graph clears the undef flags even if its schedule is not used, and a write
/// to unused lanes is dead only if it follows the last use of the rest. Any
/// later stage may move it again, so this is for when all are done.
inline void updatePartialDefFlags(MachineFunction &MF, LiveIntervals &LIS) {
  for (MachineBasicBlock &MBB : MF) {
    for (MachineInstr &MI : MBB) {
      for (MachineOperand &Def : MI.all_defs()) {
        if (!Def.getSubReg() || !Def.getReg().isVirtual())
          continue;
        const LiveQueryResult Query =
            LIS.getInterval(Def.getReg()).Query(LIS.getInstructionIndex(MI));
        if (!Query.valueIn())
          Def.setIsUndef();
        if (Def.isUndef() || !Query.isDeadDef())
          Def.setIsDead(Query.isDeadDef());
      }
    }
  }
}

} // namespace llvm::AMDGPU

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_MACHINE_GCNPARTIALDEFFLAGS_H
