//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The functions of a code object, linked or not.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_AMDGPU_CHECK_OBJECTS_H
#define LLVM_TOOLS_LLVM_AMDGPU_CHECK_OBJECTS_H

#include "Flow.h"
#include "llvm/Support/MemoryBufferRef.h"

namespace llvm::amdgpu_check {

struct Object {
  static Expected<Object> read(MemoryBufferRef File);

  /// Decodes one function. Only one is held at a time, as they are large.
  Expected<Routine> decode(size_t Index);

  struct Symbol {
    std::string Name;
    uint64_t Address;
    ArrayRef<uint8_t> Bytes;
    std::optional<Kernel> Descriptor;
  };
  /// The kernels come first.
  std::vector<Symbol> Symbols;
  CodeObject Header;
  bool IsLinked = false, IsHSA = false, HasXNACK = false;
  /// What to assume if there is no kernel descriptor.
  bool IsWave64 = false;

private:
  Expected<Disassembler &> readerFor(unsigned WaveSize);
  Expected<Routine> decode(const Symbol &S, unsigned WaveSize);

  std::map<unsigned, std::unique_ptr<Disassembler>> Readers;
};

} // namespace llvm::amdgpu_check

#endif // LLVM_TOOLS_LLVM_AMDGPU_CHECK_OBJECTS_H
