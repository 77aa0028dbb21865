//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SIMissingRegisters.h"
#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"

using namespace llvm;

BitVector AMDGPU::getMissingRegisters(const GCNSubtarget &ST) {
  const SIRegisterInfo *TRI = ST.getRegisterInfo();
  BitVector Missing(TRI->getNumRegs());
  auto AddIf = [&](bool IsMissing, std::initializer_list<MCRegister> Regs) {
    if (!IsMissing)
      return;
    for (MCRegister Reg : Regs)
      for (MCRegAliasIterator Alias(Reg, TRI, true); Alias.isValid(); ++Alias)
        Missing.set((*Alias).id());
  };
  AMDGPUSubtarget::Generation Gen = ST.getGeneration();
  bool BeforeGFX9 = Gen < AMDGPUSubtarget::GFX9;
  bool BeforeGFX10 = Gen < AMDGPUSubtarget::GFX10;
  AddIf(BeforeGFX10 && Gen >= AMDGPUSubtarget::VOLCANIC_ISLANDS,
        {SGPR102, SGPR103});
  AddIf(BeforeGFX10, {SGPR104, SGPR105, SGPR_NULL});
  AddIf(!BeforeGFX10 || !ST.hasFlatAddressSpace(), {FLAT_SCR, XNACK_MASK});
  AddIf(BeforeGFX9, {TTMP12, TTMP13, TTMP14, TTMP15, SRC_SHARED_BASE,
                     SRC_SHARED_LIMIT, SRC_PRIVATE_BASE, SRC_PRIVATE_LIMIT});
  AddIf(!BeforeGFX9, {TBA, TMA});
  AddIf(Gen >= AMDGPUSubtarget::GFX11, {SRC_EXECZ, SRC_VCCZ});
  AddIf(!hasPOPSExitingWaveID(ST), {SRC_POPS_EXITING_WAVE_ID});
  AddIf(!ST.hasGloballyAddressableScratch(),
        {SRC_FLAT_SCRATCH_BASE_LO, SRC_FLAT_SCRATCH_BASE_HI});
  return Missing;
}
