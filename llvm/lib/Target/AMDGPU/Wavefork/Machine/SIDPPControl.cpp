//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SIDPPControl.h"
#include "GCNSubtarget.h"

using namespace llvm;

StringRef AMDGPU::checkDPPControl(uint64_t Control, const GCNSubtarget &ST) {
  using namespace AMDGPU::DPP;
  bool IsRowMove = Control >= ROW_SHL_FIRST && Control <= ROW_ROR_LAST &&
                   Control != ROW_SHR0 && Control != ROW_ROR0;
  if (Control > QUAD_PERM_LAST && !IsRowMove &&
      !is_contained({WAVE_SHL1, WAVE_ROL1, WAVE_SHR1, WAVE_ROR1, ROW_MIRROR,
                     ROW_HALF_MIRROR, BCAST15, BCAST31},
                    Control) &&
      (Control < ROW_SHARE_FIRST || Control > ROW_XMASK_LAST))
    return "there is no such DPP control";
  bool BeforeGFX10 = ST.getGeneration() < GCNSubtarget::GFX10;
  if (Control >= WAVE_SHL1 && Control <= WAVE_ROR1 && !BeforeGFX10)
    return "a wave shift needs gfx8 or gfx9";
  if ((Control == BCAST15 || Control == BCAST31) && !BeforeGFX10)
    return "a row broadcast needs gfx8 or gfx9";
  if (Control >= ROW_SHARE_FIRST && Control <= ROW_SHARE_LAST && BeforeGFX10 &&
      !ST.hasGFX90AInsts())
    return "row_share needs gfx90a, or gfx10 or later";
  if (Control >= ROW_XMASK_FIRST && Control <= ROW_XMASK_LAST && BeforeGFX10)
    return "row_xmask needs gfx10 or later";
  return "";
}
