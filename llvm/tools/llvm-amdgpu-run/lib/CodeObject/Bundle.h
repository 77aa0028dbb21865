//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds the code objects in the files that clang writes.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_AMDGPU_RUN_CODEOBJECT_BUNDLE_H
#define LLVM_TOOLS_LLVM_AMDGPU_RUN_CODEOBJECT_BUNDLE_H

#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBuffer.h"
#include <memory>
#include <string>
#include <vector>

namespace llvm::amdgpu_run {

/// The bytes of one code object, for CodeObject::read.
struct DeviceCode {
  /// As --offload-arch gave it, such as "gfx942:xnack-". It is empty if the
  /// file was not a bundle but the code object itself.
  std::string TargetID;
  /// May refer to the file that it was found in.
  std::unique_ptr<MemoryBuffer> Contents;

  StringRef processor() const { return StringRef(TargetID).split(':').first; }
};

/// Gives the code objects in \p File, in the file's order; there is at least
/// one. The file is a code object, a plain or compressed offload bundle, a
/// host executable, shared library or object, or an archive of such files. A
/// program has a code object for each GPU and source file.
Expected<std::vector<DeviceCode>> extractCodeObjects(MemoryBufferRef File);

/// Gives the size of the bundle or ELF file at \p Start, which HIP passes
/// around without one.
Expected<uint64_t> measureImage(const char *Start);

} // namespace llvm::amdgpu_run

#endif // LLVM_TOOLS_LLVM_AMDGPU_RUN_CODEOBJECT_BUNDLE_H
