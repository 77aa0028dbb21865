//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Tells which line of source an instruction came from.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_AMDGPU_RUN_CODEOBJECT_SOURCELINES_H
#define LLVM_TOOLS_LLVM_AMDGPU_RUN_CODEOBJECT_SOURCELINES_H

#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/MemoryBufferRef.h"
#include <memory>
#include <string>

namespace llvm {
class DWARFContext;
namespace object {
class ObjectFile;
} // namespace object
} // namespace llvm

namespace llvm::amdgpu_run {

struct SourceLine {
  std::string File;
  unsigned Line = 0;
  std::string Function;
};

/// The debug information of a code object. Only one thread may use it at a
/// time.
class SourceLines {
public:
  /// \p File must outlive this. A file without debug information, or with bad
  /// debug information, has no lines.
  explicit SourceLines(MemoryBufferRef File);
  ~SourceLines();

  /// Gives the line of the instruction at \p Address, which is as the file has
  /// it, and then each call that it was inlined at.
  SmallVector<SourceLine> find(uint64_t Address);
  /// Gives "a.h:3, inlined at b.hip:10", or nothing.
  std::string describe(uint64_t Address);

private:
  std::unique_ptr<object::ObjectFile> Object;
  std::unique_ptr<DWARFContext> Context;
  uint64_t Section = UINT64_MAX;
};

} // namespace llvm::amdgpu_run

#endif // LLVM_TOOLS_LLVM_AMDGPU_RUN_CODEOBJECT_SOURCELINES_H
