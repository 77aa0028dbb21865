//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Turns machine code into actions, through LLVM's disassembler.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_AMDGPU_RUN_DECODER_H
#define LLVM_TOOLS_LLVM_AMDGPU_RUN_DECODER_H

#include "CodeObject.h"
#include "Semantics.h"
#include <memory>

namespace llvm {
class MCAsmInfo;
class MCContext;
class MCDisassembler;
class MCInstPrinter;
class MCInstrInfo;
class MCRegisterInfo;
class MCSubtargetInfo;
} // namespace llvm

namespace llvm::amdgpu_run {

struct DecodedInstruction {
  /// The assembly, or the first word if the bytes are not an instruction.
  std::string Text;
  unsigned Size = 4;
  /// Empty if the instruction is not supported.
  Action Execute;
};

class Decoder {
public:
  /// Makes a decoder for the GPU of \p Object and the wave size of \p K.
  static Expected<std::unique_ptr<Decoder>> create(const CodeObject &Object,
                                                   const Kernel &K);
  ~Decoder();

  const GPU &target() const { return Target; }

  /// Gives the instruction at \p Address, or null if no code starts there.
  const DecodedInstruction *at(uint64_t Address) {
    uint64_t Offset = Address - Object.CodeAddress;
    if (Offset % 4 || Offset / 4 >= Cache.size())
      return nullptr;
    std::unique_ptr<DecodedInstruction> &Entry = Cache[Offset / 4];
    if (!Entry)
      Entry = std::make_unique<DecodedInstruction>(decode(Offset));
    return Entry.get();
  }

private:
  explicit Decoder(const CodeObject &Object);
  DecodedInstruction decode(uint64_t Offset) const;

  const CodeObject &Object;
  GPU Target;
  Semantics Meanings;
  std::vector<std::unique_ptr<DecodedInstruction>> Cache;

  std::unique_ptr<MCRegisterInfo> Registers;
  std::unique_ptr<MCAsmInfo> AsmInfo;
  std::unique_ptr<MCInstrInfo> Instructions;
  std::unique_ptr<MCSubtargetInfo> Subtarget;
  std::unique_ptr<MCContext> Context;
  std::unique_ptr<MCDisassembler> Disassembler;
  std::unique_ptr<MCInstPrinter> Printer;
};

} // namespace llvm::amdgpu_run

#endif // LLVM_TOOLS_LLVM_AMDGPU_RUN_DECODER_H
