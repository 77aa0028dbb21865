//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The subtractions and shifts that take their sources in reverse order.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_MACHINE_SIREVERSEDSOURCES_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_MACHINE_SIREVERSEDSOURCES_H

#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "SIInstrInfo.h"

namespace llvm::AMDGPU {

inline bool hasReversedSources(unsigned Opcode) {
  int Wide = getVOPe64(Opcode);
  switch (Wide == -1 ? Opcode : Wide) {
  case V_ASHRREV_I16_e64:
  case V_ASHRREV_I16_fake16_e64:
  case V_ASHRREV_I16_opsel_e64:
  case V_ASHRREV_I16_t16_e64:
  case V_ASHRREV_I32_e64:
  case V_ASHRREV_I64_e64:
  case V_LSHLREV_B16_e64:
  case V_LSHLREV_B16_fake16_e64:
  case V_LSHLREV_B16_opsel_e64:
  case V_LSHLREV_B16_t16_e64:
  case V_LSHLREV_B32_e64:
  case V_LSHLREV_B64_e64:
  case V_LSHLREV_B64_pseudo_e64:
  case V_LSHRREV_B16_e64:
  case V_LSHRREV_B16_fake16_e64:
  case V_LSHRREV_B16_opsel_e64:
  case V_LSHRREV_B16_t16_e64:
  case V_LSHRREV_B32_e64:
  case V_LSHRREV_B64_e64:
  case V_SUBBREV_U32_e64:
  case V_SUBREV_CO_U32_e64:
  case V_SUBREV_F16_e64:
  case V_SUBREV_F16_fake16_e64:
  case V_SUBREV_F16_t16_e64:
  case V_SUBREV_F32_e64:
  case V_SUBREV_U16_e64:
  case V_SUBREV_U32_e64:
    return true;
  default:
    return false;
  }
}

} // namespace llvm::AMDGPU

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_MACHINE_SIREVERSEDSOURCES_H
