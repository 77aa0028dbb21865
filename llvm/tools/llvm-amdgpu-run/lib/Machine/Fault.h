//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The error that stops a launch.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_AMDGPU_RUN_MACHINE_FAULT_H
#define LLVM_TOOLS_LLVM_AMDGPU_RUN_MACHINE_FAULT_H

#include "CodeObject/CodeObject.h"
#include "llvm/Support/Error.h"
#include <string>

namespace llvm::amdgpu_run {

enum class FaultKind : uint8_t {
  /// An access outside an allocation, LDS or scratch.
  OutOfBounds,
  UseAfterFree,
  WriteToReadOnly,
  Misaligned,
  /// Control reaches what is not code.
  NotCode,
  /// A register that does not exist, or is of the wrong kind.
  BadOperand,
  /// An instruction, or a use of one, that the interpreter does not know.
  Unsupported,
  /// Code breaks the conventions for VGPR banks.
  Banks,
  Trap,
  Deadlock,
  StepLimit
};

/// What a wave did wrong, and where.
class Fault : public ErrorInfo<Fault> {
public:
  static char ID;

  FaultKind Kind = FaultKind::Trap;
  /// The start of the message, such as "trap 2".
  std::string Cause;
  /// The address of the instruction, as the file has it.
  uint64_t PC = 0;
  /// The same as text, with the function that it is in.
  std::string Place;
  /// The assembly of the instruction; empty if there is no code at the PC.
  std::string InstructionText;
  Dimensions GroupID = {};
  /// The wave's number in its workgroup.
  unsigned WaveIndex = 0;

  void log(raw_ostream &OS) const override;
  std::error_code convertToErrorCode() const override {
    return inconvertibleErrorCode();
  }
};

/// Names a wave as faults and traces do.
std::string describeWave(const Dimensions &GroupID, unsigned WaveIndex);

} // namespace llvm::amdgpu_run

#endif // LLVM_TOOLS_LLVM_AMDGPU_RUN_MACHINE_FAULT_H
