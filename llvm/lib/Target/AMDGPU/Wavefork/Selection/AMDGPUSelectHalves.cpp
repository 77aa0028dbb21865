//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Selection of merges and unmerges of 16-bit values.
///
//===----------------------------------------------------------------------===//

#include "AMDGPUSelectHalves.h"
#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "llvm/CodeGen/GlobalISel/GenericMachineInstrs.h"

using namespace llvm;

namespace {

/// Builds target instructions in front of the one that is being selected.
class HalfBuilder {
  MachineInstr &MI;
  MachineRegisterInfo &MRI;
  const SIInstrInfo &TII;

public:
  explicit HalfBuilder(MachineInstr &MI)
      : MI(MI), MRI(MI.getMF()->getRegInfo()),
        TII(*MI.getMF()->getSubtarget<GCNSubtarget>().getInstrInfo()) {}

  MachineInstrBuilder build(unsigned Opc, Register Dst) {
    return BuildMI(*MI.getParent(), MI, MI.getDebugLoc(), TII.get(Opc), Dst);
  }

  MachineInstrBuilder build(unsigned Opc, const TargetRegisterClass &RC) {
    return build(Opc, MRI.createVirtualRegister(&RC));
  }

  bool isSGPR(Register Reg) const {
    return SIRegisterInfo::isSGPRClass(MRI.getRegClass(Reg));
  }

  bool isHalfVGPR(Register Reg) const {
    return AMDGPU::VGPR_16RegClass.hasSubClassEq(MRI.getRegClass(Reg));
  }

  /// The 16 bits of \p Reg, which a user may have put in a whole VGPR.
  Register asHalfVGPR(Register Reg) {
    if (isHalfVGPR(Reg))
      return Reg;
    return build(AMDGPU::COPY, AMDGPU::VGPR_16RegClass)
        .addReg(Reg, 0, AMDGPU::lo16)
        .getReg(0);
  }

  /// The index of the dword that holds half \p I of \p NumHalves.
  unsigned getWordIndex(unsigned I, unsigned NumHalves) const {
    return NumHalves == 2 ? unsigned(AMDGPU::NoSubRegister)
                          : SIRegisterInfo::getSubRegFromChannel(I / 2);
  }

  /// The index of half \p I of \p NumHalves in VGPRs.
  unsigned getHalfIndex(unsigned I, unsigned NumHalves) const {
    return TII.getRegisterInfo().composeSubRegIndices(
        getWordIndex(I, NumHalves), I % 2 ? AMDGPU::hi16 : AMDGPU::lo16);
  }
};

} // end anonymous namespace

bool AMDGPU::constrainOperandsByBank(MachineInstr &MI) {
  MachineRegisterInfo &MRI = MI.getMF()->getRegInfo();
  const SIRegisterInfo &TRI =
      *MI.getMF()->getSubtarget<GCNSubtarget>().getRegisterInfo();
  return all_of(MI.operands(), [&](const MachineOperand &Op) {
    const TargetRegisterClass *RC =
        TRI.getConstrainedRegClassForOperand(Op, MRI);
    return RC &&
           RegisterBankInfo::constrainGenericRegister(Op.getReg(), *RC, MRI);
  });
}

bool AMDGPU::selectMergeOfHalves(GMergeLikeInstr &MI) {
  HalfBuilder B(MI);
  const unsigned NumHalves = MI.getNumSources();
  if (NumHalves % 2 || !constrainOperandsByBank(MI))
    return false;

  Register Dst = MI.getReg(0);
  SmallVector<Register, 4> Words;
  for (unsigned I = 0; I != NumHalves; I += 2) {
    Register Lo = MI.getSourceReg(I);
    Register Hi = MI.getSourceReg(I + 1);
    if (B.isSGPR(Dst)) {
      Words.push_back(B.build(S_PACK_LL_B32_B16, SReg_32RegClass)
                          .addReg(Lo)
                          .addReg(Hi)
                          .getReg(0));
      continue;
    }
    Lo = B.asHalfVGPR(Lo);
    Hi = B.asHalfVGPR(Hi);
    Words.push_back(B.build(REG_SEQUENCE, VGPR_32RegClass)
                        .addReg(Lo)
                        .addImm(lo16)
                        .addReg(Hi)
                        .addImm(hi16)
                        .getReg(0));
  }

  if (Words.size() == 1) {
    B.build(COPY, Dst).addReg(Words.front());
  } else {
    auto Sequence = B.build(REG_SEQUENCE, Dst);
    for (auto [I, Word] : enumerate(Words))
      Sequence.addReg(Word).addImm(SIRegisterInfo::getSubRegFromChannel(I));
  }
  MI.eraseFromParent();
  return true;
}

bool AMDGPU::selectUnmergeToHalves(GUnmerge &MI) {
  HalfBuilder B(MI);
  const unsigned NumHalves = MI.getNumDefs();
  if (NumHalves % 2 || !constrainOperandsByBank(MI))
    return false;

  Register Src = MI.getSourceReg();
  for (unsigned I = 0; I != NumHalves; ++I) {
    Register Dst = MI.getReg(I);
    if (!B.isSGPR(Src) && B.isHalfVGPR(Dst)) {
      B.build(COPY, Dst).addReg(Src, 0, B.getHalfIndex(I, NumHalves));
      continue;
    }

    // No copy takes a high half to the low bits of a whole register.
    Register Half;
    if (!B.isSGPR(Src)) {
      Half = B.build(COPY, VGPR_16RegClass)
                 .addReg(Src, 0, B.getHalfIndex(I, NumHalves))
                 .getReg(0);
    } else {
      Half = B.build(COPY, SReg_32RegClass)
                 .addReg(Src, 0, B.getWordIndex(I, NumHalves))
                 .getReg(0);
      if (I % 2)
        Half = B.build(S_LSHR_B32, SReg_32RegClass)
                   .addReg(Half)
                   .addImm(16)
                   .setOperandDead(3) // Dead scc
                   .getReg(0);
    }
    B.build(COPY, Dst).addReg(Half);
  }
  MI.eraseFromParent();
  return true;
}
