//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Selection of merges and unmerges whose pieces are no subregisters. A tuple
/// of three or more SGPRs starts at a multiple of four, so the second half of
/// six SGPRs has no name.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_SELECTION_AMDGPUSELECTBYWORDS_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_SELECTION_AMDGPUSELECTBYWORDS_H

#include "llvm/ADT/ArrayRef.h"

namespace llvm {

class MachineInstr;
class SIRegisterInfo;
class TargetRegisterClass;

namespace AMDGPU {

/// Whether registers of \p RC can have each of \p SubRegs.
bool hasSubRegs(const SIRegisterInfo &TRI, const TargetRegisterClass &RC,
                ArrayRef<int16_t> SubRegs);

/// Replaces the merge or unmerge \p MI, whose operands have at least two words
/// each, with a copy of every word.
bool selectByWords(MachineInstr &MI);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_SELECTION_AMDGPUSELECTBYWORDS_H
