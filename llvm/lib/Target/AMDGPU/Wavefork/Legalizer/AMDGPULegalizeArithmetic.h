//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
/// \file
/// Expands arithmetic for which GlobalISel has no lowering of its own.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_LEGALIZER_AMDGPULEGALIZEARITHMETIC_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_LEGALIZER_AMDGPULEGALIZEARITHMETIC_H

namespace llvm {

class MachineInstr;
class MachineIRBuilder;

namespace AMDGPU {

/// Replaces a scalar G_SMULH by a G_UMULH.
void legalizeSignedMulHigh(MachineInstr &MI, MachineIRBuilder &B);

/// Replaces a scalar division or remainder of more than 64 bits. Most are
/// expanded to loops in the IR. That leaves powers of two as divisors, and what
/// the lowering of other operations creates.
void legalizeWideDivRem(MachineInstr &MI, MachineIRBuilder &B);

/// Replaces a scalar G_FPTOSI or G_FPTOUI to more than 64 bits.
void legalizeWideFPToInt(MachineInstr &MI, MachineIRBuilder &B);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_LEGALIZER_AMDGPULEGALIZEARITHMETIC_H
