//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// An integer division starts from a floating-point reciprocal, which only the
/// vector unit has. RegBankSelect never moves a value back to an SGPR by
/// itself, so the quotient and everything that is computed from it would take
/// VGPRs.
///
//===----------------------------------------------------------------------===//

#include "AMDGPUScalarDivision.h"
#include "AMDGPURegisterBankInfo.h"
#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/Statistic.h"
#include "llvm/CodeGen/GlobalISel/GenericMachineInstrs.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/Support/Debug.h"
#include "llvm/Support/DebugCounter.h"

using namespace llvm;

#define DEBUG_TYPE "amdgpu-scalar-division"

STATISTIC(NumEstimates, "Estimates of an inverse moved to SGPRs");
DEBUG_COUNTER(Counter, DEBUG_TYPE, "Estimates of an inverse moved to SGPRs");

/// Enough for the estimate of a 64-bit inverse.
static constexpr unsigned MaxInstructions = 24;

static bool isReciprocal(const MachineInstr &MI) {
  const auto *Intrinsic = dyn_cast<GIntrinsic>(&MI);
  return MI.getOpcode() == AMDGPU::G_AMDGPU_RCP_IFLAG ||
         (Intrinsic && Intrinsic->is(Intrinsic::amdgcn_rcp));
}

/// Whether \p MI has the same result in all lanes if it has the same operands.
static bool isPartOfEstimate(const MachineInstr &MI) {
  switch (MI.getOpcode()) {
  case AMDGPU::COPY:
    // One that reads EXEC takes a value out of a divergent loop.
    return MI.getNumOperands() == 2;
  case AMDGPU::G_AMDGPU_CVT_F32_UBYTE0:
  case AMDGPU::G_FADD:
  case AMDGPU::G_FMA:
  case AMDGPU::G_FMAD:
  case AMDGPU::G_FMUL:
  case AMDGPU::G_FPTOUI:
  case AMDGPU::G_INTRINSIC_TRUNC:
  case AMDGPU::G_UITOFP:
    return true;
  default:
    return isReciprocal(MI);
  }
}

bool AMDGPU::isUniformInverseEstimate(const MachineInstr &MI) {
  const MachineRegisterInfo &MRI = MI.getMF()->getRegInfo();
  Register Estimate = MI.getOperand(0).getReg();
  // The step that refines the estimate takes the high half of a product.
  if (!MI.getMF()->getSubtarget<GCNSubtarget>().hasScalarMulHiInsts() ||
      MRI.getType(Estimate) != LLT::scalar(32) ||
      none_of(MRI.use_nodbg_instructions(Estimate), [](const MachineInstr &U) {
        return U.getOpcode() == AMDGPU::G_UMULH ||
               U.getOpcode() == AMDGPU::G_AMDGPU_MAD_U64_U32;
      }))
    return false;

  SmallSetVector<const MachineInstr *, 8> Slice;
  Slice.insert(&MI);
  for (unsigned I = 0; I != Slice.size(); ++I) {
    if (I == MaxInstructions || !isPartOfEstimate(*Slice[I]))
      return false;
    for (const MachineOperand &MO : Slice[I]->all_uses()) {
      const RegisterBank *Bank =
          MO.getReg().isVirtual() ? MRI.getRegBankOrNull(MO.getReg()) : nullptr;
      if (!Bank)
        return false;
      if (Bank->getID() != AMDGPU::SGPRRegBankID)
        Slice.insert(MRI.getVRegDef(MO.getReg()));
    }
  }
  if (none_of(make_pointee_range(Slice), isReciprocal) ||
      !DebugCounter::shouldExecute(Counter))
    return false;
  LLVM_DEBUG(dbgs() << "Uniform estimate of an inverse: " << MI);
  ++NumEstimates;
  return true;
}
