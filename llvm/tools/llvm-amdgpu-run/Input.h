//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The file on the command line, and which of its code objects to run.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_AMDGPU_RUN_INPUT_H
#define LLVM_TOOLS_LLVM_AMDGPU_RUN_INPUT_H

#include "CodeObject/Bundle.h"
#include "Device/Device.h"

namespace llvm::amdgpu_run {

class Input {
public:
  /// Keeps the code objects for \p GPUName, or else for the first GPU.
  static Expected<Input> read(StringRef Path, StringRef GPUName);

  /// A HIP program has one for each source file.
  ArrayRef<DeviceCode> objects() const { return Objects; }

  Expected<std::string> onlyKernel() const;
  Expected<const DeviceCode &> objectWith(StringRef KernelName) const;

  Expected<std::unique_ptr<LoadedObject>> load(const DeviceCode &Code,
                                               Device &Machine) const;

private:
  std::string Path;
  std::unique_ptr<MemoryBuffer> File;
  std::vector<DeviceCode> Objects;
  /// The kernels of all objects, and the object of each.
  CodeObject All;
  std::map<std::string, size_t> Owners;
};

} // namespace llvm::amdgpu_run

#endif // LLVM_TOOLS_LLVM_AMDGPU_RUN_INPUT_H
