//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "GCNArgumentLoads.h"
#include "GCNSubtarget.h"
#include "SIMachineFunctionInfo.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/ADT/Statistic.h"
#include "llvm/Support/Debug.h"
#include "llvm/Support/DebugCounter.h"

using namespace llvm;

#define DEBUG_TYPE "gcn-argument-loads"

STATISTIC(NumHoisted, "Loads of kernel arguments moved to the entry");
DEBUG_COUNTER(Counter, DEBUG_TYPE, "Loads of arguments moved to the entry");

/// These keep the SGPRs that are live early well below what limits occupancy.
static constexpr unsigned MaxArgumentSGPRs = 48;
static constexpr unsigned MaxInstrsPassed = 128;

/// The number of SGPRs that \p MI loads from a fixed place in \p Segment.
static unsigned getLoadedSGPRs(const MachineInstr &MI, Register Segment,
                               const SIInstrInfo &TII) {
  if (!SIInstrInfo::isSMRD(MI) || !MI.isDereferenceableInvariantLoad() ||
      !MI.readsVirtualRegister(Segment) ||
      any_of(MI.all_uses(),
             [&](const MachineOperand &MO) { return MO.getReg() != Segment; }))
    return 0;
  return TII.getOpSize(MI, 0) / 4;
}

bool AMDGPU::hoistArgumentLoads(MachineFunction &MF) {
  const GCNSubtarget &ST = MF.getSubtarget<GCNSubtarget>();
  const SIInstrInfo &TII = *ST.getInstrInfo();
  MachineRegisterInfo &MRI = MF.getRegInfo();
  MCRegister Pointer = MF.getInfo<SIMachineFunctionInfo>()->getPreloadedReg(
      AMDGPUFunctionArgInfo::KERNARG_SEGMENT_PTR);
  if (!Pointer || ST.getMaxNumSGPRs(MF) < MaxArgumentSGPRs * 3 / 2)
    return false;
  Register Segment = MRI.getLiveInVirtReg(Pointer);
  if (!Segment)
    return false;

  // Only a wait that exists anyway is shared.
  MachineBasicBlock &Entry = MF.front();
  auto Place = find_if(Entry, [&](const MachineInstr &MI) {
    return getLoadedSGPRs(MI, Segment, TII);
  });
  if (Place == Entry.end())
    return false;

  SmallVector<MachineInstr *> Loads;
  SmallPtrSet<const MachineBasicBlock *, 8> Passed;
  auto IsPassed = [&](MachineBasicBlock *MBB) { return Passed.contains(MBB); };
  unsigned SGPRs = 0, Instrs = 0;
  for (MachineBasicBlock *MBB :
       ReversePostOrderTraversal<MachineFunction *>(&MF)) {
    if (Instrs > MaxInstrsPassed || !all_of(MBB->predecessors(), IsPassed))
      break;
    Passed.insert(MBB);
    // A block that keeps one load keeps its wait.
    SmallVector<MachineInstr *> Own;
    for (MachineInstr &MI : *MBB) {
      if (unsigned Size = getLoadedSGPRs(MI, Segment, TII)) {
        SGPRs += Size;
        Own.push_back(&MI);
      }
      Instrs += MI.isCall() || MI.isInlineAsm() ? MaxInstrsPassed + 1
                                                : !MI.isTransient();
    }
    if (SGPRs > MaxArgumentSGPRs)
      break;
    if (MBB != &Entry)
      append_range(Loads, Own);
  }

  for (MachineInstr *MI : Loads) {
    if (!DebugCounter::shouldExecute(Counter))
      continue;
    LLVM_DEBUG(dbgs() << "Hoisting " << *MI);
    ++NumHoisted;
    MI->setDebugLoc(DebugLoc());
    Entry.splice(Place, MI->getParent(), MI);
  }
  MRI.clearKillFlags(Segment);
  return !Loads.empty();
}
