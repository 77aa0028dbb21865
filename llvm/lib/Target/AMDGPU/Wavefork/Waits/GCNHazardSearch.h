//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Looks back from an instruction, along every path, for those that it may have
/// a hazard with.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_WAITS_GCNHAZARDSEARCH_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_WAITS_GCNHAZARDSEARCH_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"

namespace llvm {

class MachineInstr;

namespace AMDGPU {

using InstrPredicate = function_ref<bool(const MachineInstr &)>;

/// Calls \p Visit with the instructions before \p MI, each with the fewest wait
/// states that lie between. A path ends when \p Visit returns true, or when
/// \p IsExpired does for the wait states that include the instruction.
void walkBack(const MachineInstr &MI,
              function_ref<bool(const MachineInstr &, int)> Visit,
              function_ref<bool(const MachineInstr &, int)> IsExpired,
              function_ref<unsigned(const MachineInstr &)> GetNumWaitStates);

/// Gives the unbroken run of instructions before \p MI that \p IsMember
/// accepts, as far back as they can be pending.
SmallVector<const MachineInstr *> findRunBefore(const MachineInstr &MI,
                                                InstrPredicate IsMember);

/// Whether \p MI stands for code that cannot be seen: a call, a return, or
/// inline assembly that holds instructions.
bool hidesInstructions(const MachineInstr &MI);

/// Whether the code that \p Opaque hides may use a register that the matrix
/// instruction \p Running writes, or write one that it reads.
bool mayDisturb(const MachineInstr &Opaque, const MachineInstr &Running);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_WAITS_GCNHAZARDSEARCH_H
