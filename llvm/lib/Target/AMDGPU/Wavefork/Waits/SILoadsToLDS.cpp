//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SILoadsToLDS.h"
#include "SIInstrInfo.h"
#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace llvm;

/// Once LDS variables are one object, only their scopes tell them apart.
static bool storesInScope(const MachineMemOperand *MMO) {
  return MMO->isStore() && MMO->getAddrSpace() == AMDGPUAS::LOCAL_ADDRESS &&
         MMO->getAAInfo().Scope;
}

SILoadsToLDS::SILoadsToLDS(const MachineFunction &MF, unsigned NumSlots) {
  for (const MachineBasicBlock &MBB : MF) {
    for (const MachineInstr &MI : MBB.instrs()) {
      HasTransfers |= SIInstrInfo::isLDSDMA(MI);
      unsigned Slot = FirstOwnSlot + Known.size();
      if (SIInstrInfo::mayWriteLDSThroughDMA(MI) && Slot < NumSlots &&
          any_of(MI.memoperands(), storesInScope)) {
        Slots[&MI] = Slot;
        Known.push_back(&MI);
      }
    }
  }
}
