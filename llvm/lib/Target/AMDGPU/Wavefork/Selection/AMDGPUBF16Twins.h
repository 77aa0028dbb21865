//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// TableGen imports no pattern with a bf16 type into GlobalISel. Most such
/// intrinsics and atomics have a twin for half with the same operands, so they
/// are selected by the twin's patterns and then given their own opcode.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_SELECTION_AMDGPUBF16TWINS_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_SELECTION_AMDGPUBF16TWINS_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/CodeGen/MachineMemOperand.h"

namespace llvm {

class MachineInstr;

/// Marks the MMO of an atomic whose 16-bit elements are bf16.
constexpr MachineMemOperand::Flags MOBFloat = MachineMemOperand::MOTargetFlag4;

namespace AMDGPU {

/// Whether the generic instruction \p MI needs selectAsHalfTwin.
bool hasHalfTwin(const MachineInstr &MI);

/// Selects \p MI, with \p Select to apply the imported patterns to it.
bool selectAsHalfTwin(MachineInstr &MI, function_ref<bool()> Select);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_SELECTION_AMDGPUBF16TWINS_H
