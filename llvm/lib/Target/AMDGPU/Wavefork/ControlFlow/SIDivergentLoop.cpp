//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds a divergent loop from its branch, without an analysis, so that the
/// machine verifier can check it after any pass.
///
//===----------------------------------------------------------------------===//

#include "SIDivergentLoop.h"
#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"

using namespace llvm;

using InstrSet = SmallSetVector<const MachineInstr *, 16>;

SIDivergentLoop::SIDivergentLoop(const MachineInstr &Branch)
    : MF(*Branch.getMF()) {
  if (Branch.getOpcode() != AMDGPU::SI_LOOP &&
      Branch.getOpcode() != AMDGPU::SI_WATERFALL_LOOP)
    return;

  MachineBasicBlock *Header =
      Branch.getOperand(Branch.getNumExplicitOperands() - 1).getMBB();
  MachineBasicBlock *Latch =
      MF.getBlockNumbered(Branch.getParent()->getNumber());
  Blocks.insert(Header);
  Blocks.insert(Latch);
  for (unsigned I = 1; I != Blocks.size(); ++I) {
    if (Blocks[I]->isEntryBlock()) {
      Blocks.clear();
      return;
    }
    Blocks.insert_range(Blocks[I]->predecessors());
  }
}

bool SIDivergentLoop::canReuseResults(const MachineInstr &Earlier,
                                      const MachineInstr &Later) {
  const MachineRegisterInfo &MRI = Later.getMF()->getRegInfo();
  auto IsUsedSGPR = [&](const MachineOperand &Def) {
    Register Reg = Def.getReg();
    const TargetRegisterClass *RC =
        Reg.isVirtual() ? MRI.getRegClassOrNull(Reg) : nullptr;
    return RC && SIRegisterInfo::isSGPRClass(RC) && !MRI.use_nodbg_empty(Reg);
  };
  if (!SIInstrInfo::isVALU(Later) || none_of(Later.all_defs(), IsUsedSGPR))
    return true;

  // A loop is left by its branch, so that lies between the two.
  SmallSetVector<const MachineBasicBlock *, 8> Between;
  Between.insert_range(Later.getParent()->predecessors());
  for (unsigned I = 0; I != Between.size(); ++I) {
    const MachineBasicBlock *MBB = Between[I];
    for (const MachineInstr &Branch : MBB->terminators()) {
      SIDivergentLoop Loop(Branch);
      if (Loop.contains(Earlier) && !Loop.contains(Later))
        return false;
    }
    if (MBB != Earlier.getParent())
      Between.insert_range(MBB->predecessors());
  }
  return true;
}

const MachineInstr *SIDivergentLoop::findScalarReadAfter(Register Reg) const {
  const MachineRegisterInfo &MRI = MF.getRegInfo();
  for (const MachineOperand &MO : MRI.use_nodbg_operands(Reg)) {
    const MachineInstr &User = *MO.getParent();
    if (contains(User) || MO.isUndef())
      continue;
    // The copy for a phi is made in the block that the value comes from.
    if (User.isPHI() &&
        Blocks.contains(User.getOperand(MO.getOperandNo() + 1).getMBB())) {
      const TargetRegisterClass *RC =
          MRI.getRegClassOrNull(User.getOperand(0).getReg());
      if (!RC || !SIRegisterInfo::isSGPRClass(RC))
        continue;
    }
    return &User;
  }
  return nullptr;
}

static const MachineInstr *findSCCDef(const MachineInstr &Reader) {
  for (const MachineInstr *MI = Reader.getPrevNode(); MI;
       MI = MI->getPrevNode())
    if (MI->definesRegister(AMDGPU::SCC, /*TRI=*/nullptr))
      return MI;
  return nullptr;
}

static bool loadsFixedMemory(const MachineInstr &MI) {
  return !MI.hasOrderedMemoryRef() && !MI.mayStore() &&
         all_of(MI.memoperands(), [](const MachineMemOperand *MMO) {
           return MMO->isInvariant() || (MMO->getFlags() & MONoClobber);
         });
}

bool SIDivergentLoop::isInvariant(const MachineInstr &Def) const {
  const MachineRegisterInfo &MRI = MF.getRegInfo();
  InstrSet Slice;
  Slice.insert(&Def);
  for (unsigned I = 0; I != Slice.size(); ++I) {
    const MachineInstr &MI = *Slice[I];
    if (MI.isPHI() || MI.hasUnmodeledSideEffects() ||
        (MI.mayLoad() && !MI.isDereferenceableInvariantLoad() &&
         !loadsFixedMemory(MI)))
      return false;
    for (const MachineOperand &MO : MI.all_uses()) {
      Register Reg = MO.getReg();
      if (Reg == AMDGPU::EXEC || Reg == AMDGPU::EXEC_LO)
        return false;
      const MachineInstr *Source = Reg.isVirtual()      ? MRI.getVRegDef(Reg)
                                   : Reg == AMDGPU::SCC ? findSCCDef(MI)
                                                        : nullptr;
      if (Source && contains(*Source))
        Slice.insert(Source);
    }
  }
  return true;
}

/// A gathered mask takes each round's bits for the lanes of that round alone,
/// so it comes from EXEC by bitwise operations.
bool SIDivergentLoop::gathersLanes(const MachineInstr &Def) const {
  const MachineRegisterInfo &MRI = MF.getRegInfo();
  InstrSet Slice;
  Slice.insert(&Def);
  for (unsigned I = 0; I != Slice.size(); ++I) {
    const MachineInstr &MI = *Slice[I];
    switch (MI.getOpcode()) {
    case AMDGPU::SI_IF:
    case AMDGPU::SI_IF_BREAK:
      return true;
    case AMDGPU::COPY:
    case AMDGPU::PHI:
    case AMDGPU::S_AND_B32:
    case AMDGPU::S_AND_B64:
    case AMDGPU::S_ANDN2_B32:
    case AMDGPU::S_ANDN2_B64:
    case AMDGPU::S_NOT_B32:
    case AMDGPU::S_NOT_B64:
    case AMDGPU::S_OR_B32:
    case AMDGPU::S_OR_B64:
    case AMDGPU::S_ORN2_B32:
    case AMDGPU::S_ORN2_B64:
    case AMDGPU::S_XOR_B32:
    case AMDGPU::S_XOR_B64:
      break;
    default:
      continue;
    }
    for (const MachineOperand &MO : MI.explicit_uses()) {
      Register Reg = MO.isReg() ? MO.getReg() : Register();
      if (Reg == AMDGPU::EXEC || Reg == AMDGPU::EXEC_LO)
        return true;
      const MachineInstr *Source =
          Reg.isVirtual() ? MRI.getVRegDef(Reg) : nullptr;
      if (Source && contains(*Source))
        Slice.insert(Source);
    }
  }
  return false;
}

bool SIDivergentLoop::verify(StringRef &ErrInfo) const {
  const MachineRegisterInfo &MRI = MF.getRegInfo();
  if (Blocks.empty() || !MRI.isSSA())
    return true;

  // GlobalISel lowers divergence between these two points.
  if (MF.getProperties().hasLegalized() && !MF.getProperties().hasSelected())
    return true;

  for (const MachineBasicBlock *MBB : Blocks) {
    for (const MachineInstr &MI : *MBB) {
      for (const MachineOperand &Def : MI.all_defs()) {
        Register Reg = Def.getReg();
        const TargetRegisterClass *RC =
            Reg.isVirtual() ? MRI.getRegClassOrNull(Reg) : nullptr;
        if (!RC || !SIRegisterInfo::isSGPRClass(RC))
          continue;
        const MachineInstr *Reader = findScalarReadAfter(Reg);
        if (!Reader || isInvariant(MI) || gathersLanes(MI))
          continue;

        std::string Text;
        raw_string_ostream(Text)
            << printReg(Reg) << " is an SGPR that changes in this divergent "
            << "loop, and is read after it in "
            << printMBBReference(*Reader->getParent());
        // The context keeps the text.
        ErrInfo =
            MDString::get(MF.getFunction().getContext(), Text)->getString();
        return false;
      }
    }
  }
  return true;
}
