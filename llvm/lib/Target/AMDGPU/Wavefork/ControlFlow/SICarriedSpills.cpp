//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SICarriedSpills.h"
#include "GCNSubtarget.h"
#include "SIMachineFunctionInfo.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/ADT/SCCIterator.h"

using namespace llvm;

/// Returns the SGPR spill slots that are live at the entry of \p MF.
static BitVector findLiveInSlots(const MachineFunction &MF) {
  const SIInstrInfo &TII = *MF.getSubtarget<GCNSubtarget>().getInstrInfo();
  BitVector Live(MF.getFrameInfo().getObjectIndexEnd());
  SmallVector<BitVector, 0> LiveIn(MF.getNumBlockIDs(), Live);
  for (bool Changed = true; Changed;) {
    Changed = false;
    for (const MachineBasicBlock *MBB : post_order(&MF)) {
      Live.reset();
      for (const MachineBasicBlock *Succ : MBB->successors())
        Live |= LiveIn[Succ->getNumber()];
      for (const MachineInstr &MI : reverse(*MBB))
        if (SIInstrInfo::isSGPRSpill(MI) && !MI.getOperand(0).isUndef())
          Live[TII.getNamedOperand(MI, AMDGPU::OpName::addr)->getIndex()] =
              MI.getOperand(0).isDef();
      Changed |= Live != LiveIn[MBB->getNumber()];
      LiveIn[MBB->getNumber()] = Live;
    }
  }
  return LiveIn[MF.front().getNumber()];
}

SICarriedSpills::SICarriedSpills(const MachineFunction &MF)
    : BlocksInCycles(MF.getNumBlockIDs()) {
  for (auto SCC = scc_begin(&MF); !SCC.isAtEnd(); ++SCC)
    if (SCC.hasCycle())
      for (const MachineBasicBlock *MBB : *SCC)
        BlocksInCycles.set(MBB->getNumber());
  if (BlocksInCycles.any())
    Slots = findLiveInSlots(MF);
}

MachineBasicBlock *
SICarriedSpills::getDefBlock(Register LaneVGPR, MachineBasicBlock *Nearest,
                             const MachineDominatorTree &MDT) const {
  const auto &Info = *Nearest->getParent()->getInfo<SIMachineFunctionInfo>();
  auto IsInLaneVGPR = [&](int Slot) {
    return any_of(Info.getSGPRSpillToVirtualVGPRLanes(Slot),
                  [&](const auto &Lane) { return Lane.VGPR == LaneVGPR; });
  };
  if (!BlocksInCycles[Nearest->getNumber()] ||
      none_of(Slots.set_bits(), IsInLaneVGPR))
    return Nearest;

  const MachineDomTreeNode *Node = MDT.getNode(Nearest);
  while (Node->getIDom() && BlocksInCycles[Node->getBlock()->getNumber()])
    Node = Node->getIDom();
  return Node->getBlock();
}
