//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Instruction descriptions have the types of the sources alone. Most results
/// have the type of src0, and the others are listed here.
///
//===----------------------------------------------------------------------===//

#include "SIResultFormat.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "SIInstrInfo.h"
#include "llvm/CodeGen/MachineFunction.h"

using namespace llvm;

static MVT getTypeLikeSource(unsigned OperandType) {
  switch (OperandType) {
  case AMDGPU::OPERAND_REG_IMM_INT16:
  case AMDGPU::OPERAND_REG_IMM_FP16:
  case AMDGPU::OPERAND_REG_INLINE_C_INT16:
  case AMDGPU::OPERAND_REG_INLINE_C_FP16:
    return MVT::f16;
  case AMDGPU::OPERAND_REG_IMM_BF16:
  case AMDGPU::OPERAND_REG_INLINE_C_BF16:
    return MVT::bf16;
  case AMDGPU::OPERAND_REG_IMM_V2FP16:
  case AMDGPU::OPERAND_REG_IMM_V2FP16_SPLAT:
  case AMDGPU::OPERAND_REG_IMM_NOINLINE_V2FP16:
  case AMDGPU::OPERAND_REG_INLINE_C_V2FP16:
    return MVT::v2f16;
  case AMDGPU::OPERAND_REG_IMM_V2BF16:
  case AMDGPU::OPERAND_REG_INLINE_C_V2BF16:
    return MVT::v2bf16;
  default:
    return MVT::f32;
  }
}

MVT AMDGPU::getFPResultType(const MachineInstr &MI) {
  if (!SIInstrInfo::hasFPClamp(MI))
    return MVT::Other;

  switch (MI.getOpcode()) {
  case AMDGPU::V_CVT_F32_F16_e64:
  case AMDGPU::V_CVT_F32_F16_t16_e64:
  case AMDGPU::V_CVT_F32_F16_fake16_e64:
  case AMDGPU::V_CVT_F32_BF16_e64:
  case AMDGPU::V_CVT_F32_BF16_t16_e64:
  case AMDGPU::V_CVT_F32_BF16_fake16_e64:
  case AMDGPU::V_MAD_MIX_F32:
  case AMDGPU::V_FMA_MIX_F32:
  case AMDGPU::V_FMA_MIX_F32_BF16:
  case AMDGPU::V_DOT2_F32_F16:
  case AMDGPU::V_DOT2_F32_BF16:
  case AMDGPU::V_DOT2C_F32_F16_e64:
  case AMDGPU::V_DOT2C_F32_BF16_e64:
  case AMDGPU::V_INTERP_P10_F16_F32_inreg_t16:
  case AMDGPU::V_INTERP_P10_F16_F32_inreg_fake16:
  case AMDGPU::V_INTERP_P10_RTZ_F16_F32_inreg_t16:
  case AMDGPU::V_INTERP_P10_RTZ_F16_F32_inreg_fake16:
    return MVT::f32;
  case AMDGPU::V_CVT_F16_F32_e64:
  case AMDGPU::V_CVT_F16_F32_t16_e64:
  case AMDGPU::V_CVT_F16_F32_fake16_e64:
  case AMDGPU::FPTRUNC_ROUND_F16_F32_PSEUDO_t16_e64:
  case AMDGPU::V_DOT2_F16_F16_e64:
  case AMDGPU::V_DOT2_F16_F16_t16_e64:
  case AMDGPU::V_DOT2_F16_F16_fake16_e64:
  case AMDGPU::V_INTERP_P2_F16:
  case AMDGPU::V_INTERP_P2_F16_opsel:
  case AMDGPU::V_INTERP_P2_F16_F32_inreg_t16:
  case AMDGPU::V_INTERP_P2_F16_F32_inreg_fake16:
  case AMDGPU::V_INTERP_P2_RTZ_F16_F32_inreg_t16:
  case AMDGPU::V_INTERP_P2_RTZ_F16_F32_inreg_fake16:
    return MVT::f16;
  case AMDGPU::V_DOT2_BF16_BF16_e64:
  case AMDGPU::V_DOT2_BF16_BF16_t16_e64:
  case AMDGPU::V_DOT2_BF16_BF16_fake16_e64:
    return MVT::bf16;
  case AMDGPU::V_CVT_PKRTZ_F16_F32_e64:
  case AMDGPU::V_CVT_PK_F16_F32_e64:
    return MVT::v2f16;
  case AMDGPU::V_CVT_PK_BF16_F32_e64:
    return MVT::v2bf16;
  default:
    break;
  }

  int Src0 = getNamedOperandIdx(MI.getOpcode(), OpName::src0);
  if (Src0 < 0)
    return MVT::Other;
  const MachineRegisterInfo &MRI = MI.getMF()->getRegInfo();
  if (MRI.getTargetRegisterInfo()->getRegSizeInBits(MI.getOperand(0).getReg(),
                                                    MRI) == 64)
    return SIInstrInfo::isPacked(MI) ? MVT::v2f32 : MVT::f64;
  return getTypeLikeSource(MI.getDesc().operands()[Src0].OperandType);
}
