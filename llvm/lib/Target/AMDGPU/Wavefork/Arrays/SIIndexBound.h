//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// An insert at an index that is out of range only gives poison, and may be
/// executed for a select to discard. An indexed write would then change a
/// register that holds something else.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_ARRAYS_SIINDEXBOUND_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_ARRAYS_SIINDEXBOUND_H

#include "llvm/CodeGen/MachineInstr.h"

namespace llvm::AMDGPU {

/// Returns a register that is at most \p Last, and equals \p Index + \p Offset
/// if that is. It is computed before \p Write.
Register boundIndex(MachineInstr &Write, Register Index, int Offset,
                    unsigned Last);

} // namespace llvm::AMDGPU

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_ARRAYS_SIINDEXBOUND_H
