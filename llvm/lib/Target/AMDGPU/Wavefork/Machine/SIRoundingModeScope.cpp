//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SIRoundingModeScope.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "Utils/AMDGPUBaseInfo.h"
#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/IR/Function.h"

using namespace llvm;

bool AMDGPU::needsOwnMode(const MachineInstr &MI) {
  switch (MI.getOpcode()) {
  case AMDGPU::V_INTERP_P1LL_F16:
  case AMDGPU::V_INTERP_P1LV_F16:
  case AMDGPU::V_INTERP_P2_F16:
  case AMDGPU::FPTRUNC_ROUND_F16_F32_PSEUDO:
  case AMDGPU::FPTRUNC_ROUND_F16_F32_PSEUDO_fake16_e32:
  case AMDGPU::FPTRUNC_ROUND_F16_F32_PSEUDO_t16_e64:
  case AMDGPU::FPTRUNC_ROUND_F32_F64_PSEUDO:
    return true;
  default:
    return false;
  }
}

bool AMDGPU::expectsDefaultMode(const MachineInstr &MI) {
  switch (MI.getOpcode()) {
  case AMDGPU::S_FMAC_F16:
  case AMDGPU::V_CVT_F32_F64_dpp:
  case AMDGPU::V_CVT_F32_F64_e32:
  case AMDGPU::V_CVT_F32_F64_e64:
  case AMDGPU::V_FMAAK_F64:
  case AMDGPU::V_FMAC_F16_dpp:
  case AMDGPU::V_FMAC_F16_e32:
  case AMDGPU::V_FMAC_F16_e64:
  case AMDGPU::V_FMAC_F16_fake16_dpp:
  case AMDGPU::V_FMAC_F16_fake16_e32:
  case AMDGPU::V_FMAC_F16_fake16_e64:
  case AMDGPU::V_FMAC_F16_fake16_e64_dpp:
  case AMDGPU::V_FMAC_F16_t16_dpp:
  case AMDGPU::V_FMAC_F16_t16_e32:
  case AMDGPU::V_FMAC_F16_t16_e64:
  case AMDGPU::V_FMAC_F16_t16_e64_dpp:
  case AMDGPU::V_FMAC_F64_dpp:
  case AMDGPU::V_FMAC_F64_e32:
  case AMDGPU::V_FMAC_F64_e64:
  case AMDGPU::V_FMAMK_F64:
  case AMDGPU::V_MAC_F16_dpp:
  case AMDGPU::V_MAC_F16_e32:
  case AMDGPU::V_MAC_F16_e64:
  case AMDGPU::V_MAC_F16_sdwa:
    return true;
  case AMDGPU::S_ENDPGM:
    return false;
  default:
    CallingConv::ID CC = MI.getMF()->getFunction().getCallingConv();
    return MI.isCall() || (MI.isReturn() && !AMDGPU::isEntryFunctionCC(CC));
  }
}
