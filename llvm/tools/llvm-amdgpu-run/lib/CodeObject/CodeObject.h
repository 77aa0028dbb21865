//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The contents of a linked code object. Every address here is as the file has
/// it, before loading.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_AMDGPU_RUN_CODEOBJECT_CODEOBJECT_H
#define LLVM_TOOLS_LLVM_AMDGPU_RUN_CODEOBJECT_CODEOBJECT_H

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/AMDHSAKernelDescriptor.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBufferRef.h"
#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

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
  Dimensions MaxGrid = {UINT32_MAX, UINT32_MAX, UINT32_MAX};
  /// Whether the workgroups must be launched in clusters.
  bool HasClusters = false;

  bool hasParameter(StringRef Kind) const {
    return Parameters && any_of(*Parameters, [&](const Parameter &P) {
             return P.Kind == Kind;
           });
  }
};

struct Function {
  std::string Name;
  uint64_t Size;
};

struct Variable {
  uint64_t Address;
  uint64_t Size;
};

/// Eight bytes of the image that the loader fills in.
struct Relocation {
  uint64_t Address;
  uint64_t Value;
  /// Whether the address at which the image is loaded is added to the value.
  bool AddsBase;
};

/// Tells whether \p Name is \p Symbol, or its name in the source with or
/// without its scope, template arguments and parameters.
bool isNameOf(StringRef Symbol, StringRef Name);

/// Tells whether an ELF header's \p Flags name a GPU, which LLVM takes for
/// granted.
bool isKnownProcessor(unsigned Flags);

struct CodeObject {
  /// The result does not refer to \p File.
  static Expected<CodeObject> read(MemoryBufferRef File);

  /// \p Name is the symbol, or the name in the source if that is unique.
  Expected<const Kernel &> findKernel(StringRef Name) const;
  /// Gives the kernel that runs the constructors of globals, if there is one.
  const Kernel *initializer() const;
  /// Gives an address with the function that it is in.
  std::string describe(uint64_t Address) const;

  std::string Processor;
  bool HasSRAMECC = false;
  /// The segments, each at its address, and not yet relocated.
  std::vector<uint8_t> Image;
  std::vector<Relocation> Relocations;
  /// The image is read-only before this address.
  uint64_t WritableFrom = UINT64_MAX;
  /// The executable part.
  uint64_t CodeAddress = 0;
  uint64_t CodeSize = 0;
  std::map<std::string, Kernel, std::less<>> Kernels;
  std::map<std::string, Variable, std::less<>> Variables;
  /// By address.
  std::map<uint64_t, Function> Functions;
};

} // namespace llvm::amdgpu_run

#endif // LLVM_TOOLS_LLVM_AMDGPU_RUN_CODEOBJECT_CODEOBJECT_H
