//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A code object in device memory.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_AMDGPU_RUN_MACHINE_LOADEDOBJECT_H
#define LLVM_TOOLS_LLVM_AMDGPU_RUN_MACHINE_LOADEDOBJECT_H

#include "Machine/Memory.h"
#include "Machine/Program.h"
#include "Machine/Services.h"
#include <map>

namespace llvm::amdgpu_run {

/// Any thread may use a loaded object. It must outlive its launches, and its
/// memory is freed with it.
class LoadedObject {
public:
  /// Copies \p Object into \p Global and relocates it.
  static Expected<std::unique_ptr<LoadedObject>>
  load(CodeObject Object, Memory &Global, Services &Host,
       const InstructionSet &Meanings);

  const CodeObject &file() const { return Object; }
  Memory &memory() const { return Global; }
  Services &services() const { return Host; }
  /// Where address 0 of the file lies.
  uint64_t base() const { return Image->Address; }

  /// Gives the code as the waves of \p K see it.
  Expected<Program &> program(const Kernel &K);

private:
  LoadedObject(CodeObject Object, Memory &Global, Services &Host,
               const InstructionSet &Meanings, Memory::Owner Image)
      : Object(std::move(Object)), Global(Global), Host(Host),
        Meanings(Meanings), Image(std::move(Image)) {}

  const CodeObject Object;
  Memory &Global;
  Services &Host;
  const InstructionSet &Meanings;
  const Memory::Owner Image;

  std::mutex Lock;
  /// By wave size.
  std::map<unsigned, Program> Programs;
};

} // namespace llvm::amdgpu_run

#endif // LLVM_TOOLS_LLVM_AMDGPU_RUN_MACHINE_LOADEDOBJECT_H
