//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Binds ALU operations to the operands of an instruction, and executes them.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_AMDGPU_RUN_INSTRUCTIONS_ALU_H
#define LLVM_TOOLS_LLVM_AMDGPU_RUN_INSTRUCTIONS_ALU_H

#include "Instructions/DPP.h"
#include "Instructions/Semantics.h"

namespace llvm::amdgpu_run {

/// One operation over the lanes of a wave. A VOPD or packed instruction has
/// two.
struct VectorStep {
  /// What happens to the bits of the destination outside the result.
  enum UnusedBits : uint8_t { Zero, SignExtend, Preserve };

  Operation Op;
  SmallVector<Source, 3> Sources;
  Operand Dest;
  uint8_t DestShift = 0;
  uint8_t DestBits = 32;
  UnusedBits Unused = Zero;
  Operand FlagIn;
  Operand FlagOut;
  OutputModifiers Output;
  std::optional<DPP> Shuffle;
  unsigned Control = 0;

  /// Takes the operands, and the modifiers that all encodings share.
  VectorStep(const Operation &Op, Instruction &I, const GPU &Target);

  /// Takes op_sel and the SDWA modifiers, which choose parts of registers.
  void takeSelections(Instruction &I);
  /// Makes the step write one half of its destination and keep the other.
  void writeHalf(bool High);
};

Action makeAction(const VectorStep &Step);
/// Both steps read their sources before either writes.
Action makeAction(const VectorStep &First, const VectorStep &Second);

Action bindScalar(const Operation &Op, Instruction &I);
Action bindVector(const Operation &Op, Instruction &I, const GPU &Target);
/// Binds a "v_pk_" instruction, which does \p Op on both halves of its
/// operands.
Action bindPacked(const Operation &Op, Instruction &I, const GPU &Target);

} // namespace llvm::amdgpu_run

#endif // LLVM_TOOLS_LLVM_AMDGPU_RUN_INSTRUCTIONS_ALU_H
