//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "GCNDualIssue.h"
#include "AMDGPUTuning.h"
#include "GCNSubtarget.h"
#include "llvm/ADT/Statistic.h"
#include "llvm/Support/Debug.h"
#include "llvm/Support/DebugCounter.h"

using namespace llvm;

#define DEBUG_TYPE "gcn-dual-issue"

STATISTIC(NumCommuted, "Instructions commuted to form a dual-issue pair");
DEBUG_COUNTER(Counter, DEBUG_TYPE, "Instructions commuted to form a pair");

static bool haveOpcodesOfAPair(const MachineInstr &A, const MachineInstr &B,
                               const GCNSubtarget &ST) {
  unsigned Family = AMDGPU::getVOPDEncodingFamily(ST);
  AMDGPU::CanBeVOPD First = AMDGPU::getCanBeVOPD(A.getOpcode(), Family, false);
  AMDGPU::CanBeVOPD Second = AMDGPU::getCanBeVOPD(B.getOpcode(), Family, false);
  return (First.X && Second.Y) || (First.Y && Second.X);
}

/// Only with the same opcode and two VGPRs is the swap sure to be undone.
static bool canSwapSources(const MachineInstr &MI, const SIInstrInfo &TII) {
  auto IsVGPR = [&](AMDGPU::OpName Name) {
    const MachineOperand *Op = TII.getNamedOperand(MI, Name);
    return Op && Op->isReg() && AMDGPU::VGPR_32RegClass.contains(Op->getReg());
  };
  return MI.isCommutable() && !MI.isBundled() &&
         TII.commuteOpcode(MI) == static_cast<int>(MI.getOpcode()) &&
         IsVGPR(AMDGPU::OpName::src0) && IsVGPR(AMDGPU::OpName::src1);
}

bool AMDGPU::commuteForDualIssue(MachineInstr &First, MachineInstr &Second,
                                 function_ref<bool()> CanPair) {
  const GCNSubtarget &ST = First.getMF()->getSubtarget<GCNSubtarget>();
  const SIInstrInfo &TII = *ST.getInstrInfo();
  if (!isTuningEnabled() || !haveOpcodesOfAPair(First, Second, ST))
    return false;

  // If both can be commuted, either has the same effect.
  MachineInstr &MI = canSwapSources(Second, TII) ? Second : First;
  if (!canSwapSources(MI, TII) || !TII.commuteInstruction(MI))
    return false;
  if (!CanPair() || !DebugCounter::shouldExecute(Counter)) {
    TII.commuteInstruction(MI);
    return false;
  }
  LLVM_DEBUG(dbgs() << "Commuted " << MI);
  ++NumCommuted;
  return true;
}
