//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SISoftWaits.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "SIInstrInfo.h"

using namespace llvm;

static bool isSoft(const MachineInstr &MI) {
  unsigned Opcode = MI.getOpcode();
  return Opcode == AMDGPU::S_WAITCNT_lds_direct ||
         SIInstrInfo::getNonSoftWaitcntOpcode(Opcode) != Opcode;
}

SISoftWaits::~SISoftWaits() {
  for (ArrayRef<SoftWait> InBlock : make_second_range(Waits))
    for (const SoftWait &Wait : InBlock)
      MF.deleteMachineInstr(Wait.Copy);
}

void SISoftWaits::beginVisit(MachineBasicBlock &MBB, IsWaitFn IsWait) {
  auto [It, IsFirst] = Waits.try_emplace(&MBB);
  if (!IsFirst) {
    for (const SoftWait &Wait : It->second)
      MBB.insert(Wait.Before, MF.CloneMachineInstr(Wait.Copy));
    return;
  }
  MachineBasicBlock::instr_iterator Next = MBB.instr_end();
  for (MachineInstr &MI : reverse(MBB.instrs())) {
    if (isSoft(MI))
      It->second.push_back({MF.CloneMachineInstr(&MI), Next});
    else if (!MI.isMetaInstruction() && !IsWait(MI))
      Next = MI.getIterator();
  }
}
