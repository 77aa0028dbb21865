//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Lets GlobalISel divide by a uniform value on the scalar unit.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_TUNING_AMDGPUSCALARDIVISION_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_TUNING_AMDGPUSCALARDIVISION_H

namespace llvm {

class MachineInstr;

namespace AMDGPU {

/// Whether the G_FPTOUI \p MI gives the first estimate of the inverse of a
/// divisor that is in SGPRs. The rest of the division needs no vector unit.
bool isUniformInverseEstimate(const MachineInstr &MI);

} // end namespace AMDGPU
} // end namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_TUNING_AMDGPUSCALARDIVISION_H
