//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// From gfx90a on, loads and stores take AGPRs as well as VGPRs. SelectionDAG
/// leaves that choice to the register allocator. GlobalISel asks for VGPRs, so
/// a large copy spills while AGPRs are free.
///
//===----------------------------------------------------------------------===//

#include "GCNPeepholeContext.h"

using namespace llvm;

static bool isVectorAccess(const MachineInstr &MI) {
  return SIInstrInfo::isMUBUF(MI) || SIInstrInfo::isFLAT(MI) ||
         SIInstrInfo::isDS(MI);
}

/// Whether \p MI loads VGPRs that only stores of the same block read.
static bool loadsCopiedData(const MachineInstr &MI,
                            const GCNPeepholeContext &Ctx) {
  if (!isVectorAccess(MI) || !MI.mayLoad() || MI.mayStore() ||
      MI.getNumExplicitDefs() != 1 || MI.getOperand(0).isTied())
    return false;
  auto IsStore = [&](const MachineInstr &User) {
    return User.getParent() == MI.getParent() && isVectorAccess(User) &&
           User.mayStore() && !User.mayLoad();
  };
  Register Data = MI.getOperand(0).getReg();
  return Data.isVirtual() && Ctx.TRI.isVGPR(Ctx.MRI, Data) &&
         !Ctx.MRI.use_nodbg_empty(Data) &&
         all_of(Ctx.MRI.use_nodbg_instructions(Data), IsStore);
}

bool AMDGPU::allowAGPRsForCopiedData(MachineBasicBlock &MBB,
                                     GCNPeepholeContext &Ctx) {
  if (!Ctx.ST.hasGFX90AInsts())
    return false;
  SmallSetVector<Register, 16> Copied;
  for (const MachineInstr &MI : MBB)
    if (loadsCopiedData(MI, Ctx))
      Copied.insert(MI.getOperand(0).getReg());
  if (Copied.empty())
    return false;

  SmallDenseSet<Register, 16> Live;
  unsigned Bits = 0, PeakBits = 0;
  for (const MachineInstr &MI : reverse(MBB)) {
    for (const MachineOperand &MO : MI.explicit_operands()) {
      if (!MO.isReg() || MO.isDebug() || !Copied.contains(MO.getReg()))
        continue;
      unsigned Size = Ctx.TRI.getRegSizeInBits(MO.getReg(), Ctx.MRI);
      if (MO.isDef())
        Bits -= Size;
      else if (Live.insert(MO.getReg()).second)
        Bits += Size;
    }
    PeakBits = std::max(PeakBits, Bits);
  }

  // The wider classes are allocated later, and so are packed less tightly. That
  // is worth it only if the alternative is a spill.
  const Function &F = MBB.getParent()->getFunction();
  auto [MaxVGPRs, MaxAGPRs] = Ctx.ST.getMaxNumVectorRegs(F);
  if (MaxAGPRs == 0 || PeakBits < 32 * MaxVGPRs)
    return false;

  bool Changed = false;
  for (Register Data : Copied)
    Changed |= Ctx.MRI.recomputeRegClass(Data);
  return Changed;
}
