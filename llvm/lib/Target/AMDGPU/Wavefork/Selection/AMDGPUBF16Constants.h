//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// LLVM takes a bfloat inline constant to fill the low half of its operand. On
/// gfx1250 it is the float of that value, so the bfloat is the high half and
/// the low one is zero.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_SELECTION_AMDGPUBF16CONSTANTS_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_SELECTION_AMDGPUBF16CONSTANTS_H

#include <cstdint>

namespace llvm {

class GCNSubtarget;
class MachineInstr;
class MCInst;

namespace AMDGPU {

/// Whether the immediate \p Imm as operand \p OpNo of \p MI would be encoded as
/// an inline constant that \p MI reads as another value.
bool misreadsInlineConstant(const MachineInstr &MI, unsigned OpNo, int64_t Imm,
                            const GCNSubtarget &ST);

/// Swaps the halves that \p Inst selects from its bfloat inline constants.
void selectHighHalfOfConstants(MCInst &Inst, const GCNSubtarget &ST);

} // end namespace AMDGPU
} // end namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_SELECTION_AMDGPUBF16CONSTANTS_H
