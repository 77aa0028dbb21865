//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Device code, which a program registers when it starts or loads later.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_HIP_EMULATE_RUNTIME_MODULES_H
#define LLVM_TOOLS_HIP_EMULATE_RUNTIME_MODULES_H

#include "CodeObject/Bundle.h"
#include "Runtime.h"

// NOLINTBEGIN(readability-identifier-naming): HIP's headers name these.
/// A kernel.
struct ihipModuleSymbol_t {
  std::shared_ptr<llvm::amdgpu_run::LoadedObject> Object;
  /// The file, for its debug information.
  std::shared_ptr<llvm::MemoryBuffer> File;
  const llvm::amdgpu_run::Kernel *Code = nullptr;
};
// NOLINTEND(readability-identifier-naming)

namespace llvm::hip_emulate {

/// Gives the first GPU of the code that has been registered, if there is any.
std::string firstRegisteredGPU();

/// Finds the kernel of a host stub, or of a handle. It is loaded if need be.
hipError_t findFunction(const void *Stub, hipFunction_t &Function);

/// Finds the device's copy of a variable of the host.
hipError_t findVariable(const void *Shadow, Variable &Found);

} // namespace llvm::hip_emulate

#endif // LLVM_TOOLS_HIP_EMULATE_RUNTIME_MODULES_H
