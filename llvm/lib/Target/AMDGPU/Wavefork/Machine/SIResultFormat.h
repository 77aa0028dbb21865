//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Tells in which floating-point format an instruction writes its result.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_MACHINE_SIRESULTFORMAT_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_MACHINE_SIRESULTFORMAT_H

#include "llvm/CodeGenTypes/MachineValueType.h"

namespace llvm {

class MachineInstr;

namespace AMDGPU {

/// Returns the type that the clamp and omod modifiers of \p MI take its result
/// for, or MVT::Other if that is no floating-point type. Registers have no
/// types, so a user may read the result as something else.
MVT getFPResultType(const MachineInstr &MI);

} // end namespace AMDGPU
} // end namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_MACHINE_SIRESULTFORMAT_H
