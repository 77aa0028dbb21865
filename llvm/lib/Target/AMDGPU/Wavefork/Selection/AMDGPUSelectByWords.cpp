//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Selection of merges and unmerges whose pieces are no subregisters.
///
//===----------------------------------------------------------------------===//

#include "AMDGPUSelectByWords.h"
#include "AMDGPUSelectHalves.h"
#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"

using namespace llvm;

bool AMDGPU::hasSubRegs(const SIRegisterInfo &TRI,
                        const TargetRegisterClass &RC,
                        ArrayRef<int16_t> SubRegs) {
  return all_of(SubRegs, [&](int16_t SubReg) {
    return TRI.getSubClassWithSubReg(&RC, SubReg);
  });
}

bool AMDGPU::selectByWords(MachineInstr &MI) {
  MachineRegisterInfo &MRI = MI.getMF()->getRegInfo();
  const SIInstrInfo &TII =
      *MI.getMF()->getSubtarget<GCNSubtarget>().getInstrInfo();
  const SIRegisterInfo &TRI = TII.getRegisterInfo();
  if (!constrainOperandsByBank(MI))
    return false;
  auto WordsOf = [&](const MachineOperand &Op) {
    return TRI.getRegSplitParts(MRI.getRegClass(Op.getReg()), /*EltSize=*/4);
  };

  SmallVector<TargetInstrInfo::RegSubRegPair> Words;
  for (const MachineOperand &Src : MI.uses())
    for (int16_t SubReg : WordsOf(Src))
      Words.emplace_back(Src.getReg(), SubReg);

  const auto *Word = Words.begin();
  for (const MachineOperand &Dst : MI.defs()) {
    MachineInstrBuilder Sequence =
        BuildMI(*MI.getParent(), MI, MI.getDebugLoc(),
                TII.get(AMDGPU::REG_SEQUENCE), Dst.getReg());
    for (int16_t SubReg : WordsOf(Dst)) {
      Sequence.addReg(Word->Reg, 0, Word->SubReg).addImm(SubReg);
      ++Word;
    }
  }
  MI.eraseFromParent();
  return true;
}
