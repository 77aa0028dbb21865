//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SISpillSlotLiveness.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/CodeGen/LiveIntervals.h"

using namespace llvm;

bool AMDGPU::extendSlotToReloads(LiveInterval &SlotLI,
                                 ArrayRef<MachineInstr *> References,
                                 const LiveIntervals &LIS) {
  SmallDenseMap<const MachineBasicBlock *, SlotIndex, 8> LastStore;
  SmallSetVector<const MachineBasicBlock *, 16> LiveIn;
  auto ExtendTo = [&](const MachineBasicBlock *MBB, SlotIndex End) {
    SlotIndex Start = LastStore.lookup(MBB);
    if (!Start.isValid()) {
      Start = LIS.getMBBStartIdx(MBB);
      LiveIn.insert(MBB);
    }
    SlotLI.addSegment({Start, End, SlotLI.getValNumInfo(0)});
  };

  // The references of a block are in the order of its instructions.
  for (const MachineInstr *MI : References) {
    SlotIndex Idx = LIS.getInstructionIndex(*MI).getRegSlot();
    if (MI->mayStore()) {
      LastStore[MI->getParent()] = Idx;
      Idx = Idx.getDeadSlot();
    }
    ExtendTo(MI->getParent(), Idx);
  }

  for (unsigned I = 0; I != LiveIn.size(); ++I) {
    const MachineBasicBlock *MBB = LiveIn[I];
    if (MBB->pred_empty())
      return false;
    for (const MachineBasicBlock *Pred : MBB->predecessors())
      ExtendTo(Pred, LIS.getMBBEndIdx(Pred));
  }
  return true;
}
