//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds the loop-carried values that GlobalISel can keep in SGPRs.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_TUNING_AMDGPUSCALARRECURRENCE_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_TUNING_AMDGPUSCALARRECURRENCE_H

namespace llvm {

class GPhi;

namespace AMDGPU {

/// Whether RegBankSelect is sure to put all inputs of \p Phi in SGPRs if it
/// puts the phi there. It meets the phi of a loop before the value on the back
/// edge.
bool isScalarRecurrence(const GPhi &Phi);

} // end namespace AMDGPU
} // end namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_TUNING_AMDGPUSCALARRECURRENCE_H
