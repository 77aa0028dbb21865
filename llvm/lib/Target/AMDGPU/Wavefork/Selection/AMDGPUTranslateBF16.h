//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A generic instruction would take a bf16 for a half. So what the GPU can
/// compute on bf16 is translated straight to its own instructions.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_SELECTION_AMDGPUTRANSLATEBF16_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_SELECTION_AMDGPUTRANSLATEBF16_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/CodeGen/Register.h"

namespace llvm {

class GCNSubtarget;
class Instruction;
class MachineIRBuilder;
class Value;

namespace AMDGPU {

/// Whether translateBF16 takes \p I.
bool hasBF16Instruction(const Instruction &I, const GCNSubtarget &ST);

/// Emits \p I if the GPU has an instruction for it.
bool translateBF16(const Instruction &I, MachineIRBuilder &B,
                   function_ref<Register(const Value &)> GetReg);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_SELECTION_AMDGPUTRANSLATEBF16_H
