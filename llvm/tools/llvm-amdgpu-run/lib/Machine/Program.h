//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Loaded code, decoded into actions as it is reached.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_AMDGPU_RUN_MACHINE_PROGRAM_H
#define LLVM_TOOLS_LLVM_AMDGPU_RUN_MACHINE_PROGRAM_H

#include "Decode/Disassembler.h"
#include "Machine/Races.h"
#include <atomic>
#include <deque>
#include <functional>
#include <mutex>

namespace llvm::amdgpu_run {

class Wave;

/// What executing one instruction does. All waves of all launches share it, so
/// it has no state of its own.
using Action = std::function<void(Wave &)>;

/// Gives instructions their meaning.
class InstructionSet {
public:
  virtual ~InstructionSet() = default;

  /// Gives the action of the instruction that disassembles to \p Text, or none
  /// if it is not supported.
  virtual Action bind(StringRef Text, uint32_t FirstWord,
                      const GPU &Target) const = 0;
};

struct DecodedInstruction {
  /// Fails if the instruction is not supported.
  Action Execute;
  /// The instruction that follows, once it has been reached from here.
  mutable std::atomic<const DecodedInstruction *> Next = nullptr;
  uint64_t Address = 0;
  uint64_t End = 0;
  /// RegisterCounts::packed() of the registers that it names.
  uint64_t Registers = 0;
  Completion Effect;
  bool IsSupported = false;
  std::string Text;
};

/// The code of a loaded object, for one wave size. Any thread may use it.
class Program {
public:
  /// \p Code lies at \p CodeAddress in device memory.
  Program(std::unique_ptr<Disassembler> Reader, const InstructionSet &Meanings,
          ArrayRef<uint8_t> Code, uint64_t CodeAddress)
      : Reader(std::move(Reader)), Meanings(Meanings), Code(Code),
        CodeAddress(CodeAddress), Cache(Code.size() / 4) {}

  const GPU &target() const { return Reader->target(); }

  /// Gives the instruction at \p Address, or null if no code starts there.
  const DecodedInstruction *at(uint64_t Address) {
    uint64_t Offset = Address - CodeAddress;
    if (Offset % 4 || Offset / 4 >= Cache.size())
      return nullptr;
    const DecodedInstruction *I = Cache[Offset / 4];
    return I ? I : decode(Offset);
  }

private:
  const DecodedInstruction *decode(uint64_t Offset);

  std::unique_ptr<Disassembler> Reader;
  const InstructionSet &Meanings;
  ArrayRef<uint8_t> Code;
  uint64_t CodeAddress;

  /// Guards the disassembler, Decoded, and writes to the cache.
  std::mutex Lock;
  std::deque<DecodedInstruction> Decoded;
  /// An entry for each word of code, which is set once.
  std::vector<std::atomic<const DecodedInstruction *>> Cache;
};

} // namespace llvm::amdgpu_run

#endif // LLVM_TOOLS_LLVM_AMDGPU_RUN_MACHINE_PROGRAM_H
