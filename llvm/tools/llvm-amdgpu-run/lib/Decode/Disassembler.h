//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Turns machine code into text, through LLVM's disassembler.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_AMDGPU_RUN_DECODE_DISASSEMBLER_H
#define LLVM_TOOLS_LLVM_AMDGPU_RUN_DECODE_DISASSEMBLER_H

#include "CodeObject/CodeObject.h"
#include "Decode/GPU.h"
#include "llvm/ADT/ArrayRef.h"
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

struct Disassembly {
  /// The assembly, or the first word if the bytes are not an instruction.
  std::string Text;
  uint32_t FirstWord = 0;
  unsigned Size = 4;
  bool IsInstruction = false;
};

/// Only one thread may use a disassembler at a time.
class Disassembler {
public:
  /// Gives the number of lanes in the waves of \p K.
  static unsigned waveSize(const CodeObject &Object, const Kernel &K);

  /// Makes a disassembler for the GPU of \p Object.
  static Expected<std::unique_ptr<Disassembler>>
  create(const CodeObject &Object, unsigned WaveSize);
  ~Disassembler();

  const GPU &target() const { return Target; }

  /// Reads the instruction at \p Offset, where \p Code has at least four bytes.
  Disassembly read(ArrayRef<uint8_t> Code, uint64_t Offset);

private:
  Disassembler();

  GPU Target;
  std::unique_ptr<MCRegisterInfo> Registers;
  std::unique_ptr<MCAsmInfo> AsmInfo;
  std::unique_ptr<MCInstrInfo> Instructions;
  std::unique_ptr<MCSubtargetInfo> Subtarget;
  std::unique_ptr<MCContext> Context;
  std::unique_ptr<MCDisassembler> Decoder;
  std::unique_ptr<MCInstPrinter> Printer;
};

} // namespace llvm::amdgpu_run

#endif // LLVM_TOOLS_LLVM_AMDGPU_RUN_DECODE_DISASSEMBLER_H
