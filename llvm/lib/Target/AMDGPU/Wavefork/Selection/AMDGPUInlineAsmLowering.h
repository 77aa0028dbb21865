//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The immediate constraints of inline assembly, for GlobalISel.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_SELECTION_AMDGPUINLINEASMLOWERING_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_SELECTION_AMDGPUINLINEASMLOWERING_H

#include "llvm/CodeGen/GlobalISel/InlineAsmLowering.h"
#include "llvm/CodeGenTypes/MachineValueType.h"

namespace llvm {

class GCNSubtarget;

class AMDGPUInlineAsmLowering final : public InlineAsmLowering {
public:
  using InlineAsmLowering::InlineAsmLowering;

  bool lowerAsmOperandForConstraint(Value *Val, StringRef Constraint,
                                    std::vector<MachineOperand> &Ops,
                                    MachineIRBuilder &B) const override;
};

namespace AMDGPU {

/// Whether \p Val is an inline constant for an operand of type \p VT, of whose
/// elements \p Size bits count. This is the constraint "A".
bool isInlineAsmConstant(uint64_t Val, MVT VT, unsigned Size,
                         const GCNSubtarget &ST);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_SELECTION_AMDGPUINLINEASMLOWERING_H
