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
  /// The same, at or just after address 0.
  NullAccess,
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
  /// Two waves access the same LDS with no barrier between.
  Race,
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
  /// The work-item in its workgroup, if the fault is that of one lane.
  std::optional<Dimensions> WorkItem;
  /// The earlier instruction of a race, as PC is given.
  std::optional<uint64_t> OtherPC;

  /// Gives the lines that follow the message: the work-item, and the source
  /// lines that the debug information of \p File has.
  std::string explain(MemoryBufferRef File) const;

  void log(raw_ostream &OS) const override;
  std::error_code convertToErrorCode() const override {
    return inconvertibleErrorCode();
  }
};

/// Gives "1,0,0".
std::string describeID(const Dimensions &ID);

/// Names a wave as faults and traces do.
std::string describeWave(const Dimensions &GroupID, unsigned WaveIndex);

} // namespace llvm::amdgpu_run

#endif // LLVM_TOOLS_LLVM_AMDGPU_RUN_MACHINE_FAULT_H
