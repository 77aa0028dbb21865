//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Where a user of the library starts.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_AMDGPU_RUN_DEVICE_DEVICE_H
#define LLVM_TOOLS_LLVM_AMDGPU_RUN_DEVICE_DEVICE_H

#include "Machine/LoadedObject.h"

namespace llvm::amdgpu_run {

/// Global memory, and the instructions that can work on it. Any thread may use
/// a device. It must outlive the objects that it loads.
class Device {
public:
  /// Without \p UsesFastPaths, every instruction runs one lane at a time. The
  /// results are the same.
  explicit Device(bool UsesFastPaths = true);

  Memory &memory() { return Global; }

  /// Loads a linked code object. This does not run CodeObject::initializer().
  Expected<std::unique_ptr<LoadedObject>> load(MemoryBufferRef File);

private:
  Memory Global;
  Services Host{Global};
  std::unique_ptr<const InstructionSet> Meanings;
};

} // namespace llvm::amdgpu_run

#endif // LLVM_TOOLS_LLVM_AMDGPU_RUN_DEVICE_DEVICE_H
