//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Loads a linked code object and describes its kernels.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_AMDGPU_RUN_CODEOBJECT_H
#define LLVM_TOOLS_LLVM_AMDGPU_RUN_CODEOBJECT_H

#include "Memory.h"
#include "llvm/Support/AMDHSAKernelDescriptor.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBufferRef.h"
#include <array>
#include <map>
#include <optional>

namespace llvm::amdgpu_run {

using Dimensions = std::array<uint32_t, 3>;

/// A kernel argument, as the metadata describes it.
struct Parameter {
  std::string Kind;
  uint64_t Offset = 0;
  uint64_t Size = 0;
  uint64_t PointeeAlign = 0;

  bool isHidden() const { return StringRef(Kind).starts_with("hidden_"); }
};

struct Kernel {
  std::string Name;
  uint64_t DescriptorAddress = 0;
  amdhsa::kernel_descriptor_t Descriptor = {};
  /// None if the code object has no metadata for the kernel.
  std::optional<std::vector<Parameter>> Parameters;
  uint64_t MaxBlockSize = 1024;
  std::optional<Dimensions> RequiredBlock;
};

struct Function {
  std::string Name;
  uint64_t Size;
};

struct CodeObject {
  /// Copies \p File into \p Global and relocates it.
  static Expected<CodeObject> load(MemoryBufferRef File, Memory &Global);

  Expected<const Kernel &> findKernel(StringRef Name) const;
  /// Gives an address as the file has it, with the function that it is in.
  std::string describe(uint64_t Address) const;

  std::string Processor;
  bool HasSRAMECC = false;
  /// Where address 0 of the file lies.
  uint64_t Base = 0;
  /// The executable part.
  uint64_t CodeAddress = 0;
  ArrayRef<uint8_t> Code;
  std::map<std::string, Kernel, std::less<>> Kernels;
  /// By address.
  std::map<uint64_t, Function> Functions;
};

} // namespace llvm::amdgpu_run

#endif // LLVM_TOOLS_LLVM_AMDGPU_RUN_CODEOBJECT_H
