//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Puts the inputs of inline assembly in the kind of register that they ask
/// for.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_SELECTION_SIINLINEASMOPERANDS_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_SELECTION_SIINLINEASMOPERANDS_H

#include "llvm/Analysis/UniformityAnalysis.h"

namespace llvm {

class Function;
class MachineFunction;
class MachineInstr;
class MachineOperand;

namespace AMDGPU {

/// Choose a VGPR for each divergent input whose constraint allows either kind
/// of register, so that no lane is lost. \returns true if \p F changed.
bool keepDivergentAsmInputsInVGPRs(Function &F, const UniformityInfo &UI);

/// Whether \p Copy sets up an input of inline assembly.
bool isAsmInputCopy(const MachineInstr &Copy);

/// Replace \p Op, a use of a vector register of any width, with SGPRs that hold
/// its first active lane.
void readFirstLaneOfOperand(MachineOperand &Op);

/// After selection, move the inputs that must be in SGPRs out of vector
/// registers. Even a uniform value is in one if the VALU computes it.
void moveAsmInputsToSGPRs(MachineFunction &MF);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_SELECTION_SIINLINEASMOPERANDS_H
