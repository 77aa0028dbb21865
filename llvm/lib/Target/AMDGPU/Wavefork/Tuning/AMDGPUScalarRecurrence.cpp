//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Walks back from a phi through the instructions that have no bank yet. They
/// must all have a scalar form, and end at values that are in SGPRs.
///
//===----------------------------------------------------------------------===//

#include "AMDGPUScalarRecurrence.h"
#include "AMDGPURegisterBankInfo.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/Statistic.h"
#include "llvm/CodeGen/GlobalISel/GenericMachineInstrs.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/Support/Debug.h"
#include "llvm/Support/DebugCounter.h"

using namespace llvm;

#define DEBUG_TYPE "amdgpu-scalar-recurrence"

STATISTIC(NumRecurrences, "Loop variables kept in SGPRs");
DEBUG_COUNTER(Counter, DEBUG_TYPE, "Loop variables kept in SGPRs");

/// Bounds the time for each phi.
static constexpr unsigned MaxInstructions = 64;

/// Whether \p Phi is the same in all lanes if its inputs are. Otherwise a
/// divergent branch may choose between them.
static bool choosesUniformly(const GPhi &Phi, const MachineBasicBlock &Header,
                             const MachineRegisterInfo &MRI) {
  if (Phi.getNumIncomingValues() != 2)
    return false;
  return Phi.getParent() == &Header || any_of(seq(2u), [&](unsigned I) {
           return isa<GImplicitDef>(MRI.getVRegDef(Phi.getIncomingValue(I)));
         });
}

/// Whether \p MI is mapped to SGPRs whenever its operands are.
static bool staysScalar(const MachineInstr &MI, const MachineBasicBlock &Header,
                        const MachineRegisterInfo &MRI) {
  if (MI.getNumExplicitDefs() == 0 || !MI.getOperand(0).getReg().isVirtual())
    return false;
  LLT Ty = MRI.getType(MI.getOperand(0).getReg());
  if (Ty.isVector() || (Ty.getSizeInBits() != 32 && Ty.getSizeInBits() != 64))
    return false;

  switch (MI.getOpcode()) {
  case AMDGPU::G_PHI:
    return choosesUniformly(cast<GPhi>(MI), Header, MRI);
  case AMDGPU::COPY:
    // One that reads EXEC takes a value out of a divergent loop.
    return MI.getNumOperands() == 2;
  case AMDGPU::G_CONSTANT:
  case AMDGPU::G_IMPLICIT_DEF:
  case AMDGPU::G_ADD:
  case AMDGPU::G_SUB:
  case AMDGPU::G_MUL:
  case AMDGPU::G_UADDO:
  case AMDGPU::G_UADDE:
  case AMDGPU::G_USUBO:
  case AMDGPU::G_USUBE:
  case AMDGPU::G_PTR_ADD:
  case AMDGPU::G_AND:
  case AMDGPU::G_OR:
  case AMDGPU::G_XOR:
  case AMDGPU::G_SHL:
  case AMDGPU::G_LSHR:
  case AMDGPU::G_ASHR:
  case AMDGPU::G_AMDGPU_FFBL_B32:
  case AMDGPU::G_CTTZ_ZERO_UNDEF:
  case AMDGPU::G_SEXT:
  case AMDGPU::G_ZEXT:
  case AMDGPU::G_TRUNC:
  case AMDGPU::G_INTTOPTR:
  case AMDGPU::G_PTRTOINT:
  case AMDGPU::G_MERGE_VALUES:
  case AMDGPU::G_UNMERGE_VALUES:
    return true;
  default:
    return false;
  }
}

/// Whether the result of \p MI is mapped to SGPRs whatever its operands are.
static bool readsOneLane(const MachineInstr &MI) {
  const auto *Call = dyn_cast<GIntrinsic>(&MI);
  return Call && (Call->is(Intrinsic::amdgcn_readlane) ||
                  Call->is(Intrinsic::amdgcn_readfirstlane));
}

/// Whether \p MBB is a loop that copies a large block in each round. Its
/// counter costs nothing beside the accesses, and its data fills the VGPRs, so
/// that a different use of them tends to split the loads up with waits and
/// spills.
static bool isBlockCopy(const MachineBasicBlock &MBB) {
  constexpr unsigned MinAccesses = 16;
  if (!MBB.isSuccessor(&MBB))
    return false;
  unsigned Loads = 0, Stores = 0;
  for (const MachineInstr &MI : MBB) {
    Loads += MI.mayLoad();
    Stores += MI.mayStore();
  }
  return Loads >= MinAccesses && Loads == Stores;
}

bool AMDGPU::isScalarRecurrence(const GPhi &Phi) {
  const MachineRegisterInfo &MRI = Phi.getMF()->getRegInfo();
  SmallSetVector<const MachineInstr *, 16> Slice;
  Slice.insert(&Phi);
  for (unsigned I = 0; I != Slice.size(); ++I) {
    if (I == MaxInstructions || !staysScalar(*Slice[I], *Phi.getParent(), MRI))
      return false;
    for (const MachineOperand &MO : Slice[I]->operands()) {
      if (!MO.isReg())
        continue;
      Register Reg = MO.getReg();
      if (!Reg.isVirtual() || MRI.getRegClassOrNull(Reg))
        return false;
      if (const RegisterBank *Bank = MRI.getRegBankOrNull(Reg)) {
        if (Bank->getID() != AMDGPU::SGPRRegBankID)
          return false;
      } else if (!readsOneLane(*MRI.getVRegDef(Reg))) {
        Slice.insert(MRI.getVRegDef(Reg));
      }
    }
  }
  if (isBlockCopy(*Phi.getParent()) || !DebugCounter::shouldExecute(Counter))
    return false;
  LLVM_DEBUG(dbgs() << "Scalar recurrence: " << Phi);
  ++NumRecurrences;
  return true;
}
