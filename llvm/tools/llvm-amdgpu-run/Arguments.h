//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Kernel arguments as the command line gives them.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_AMDGPU_RUN_ARGUMENTS_H
#define LLVM_TOOLS_LLVM_AMDGPU_RUN_ARGUMENTS_H

#include "Machine/Launch.h"
#include "Numeric/Numeric.h"
#include "llvm/Support/Error.h"

namespace llvm::amdgpu_run {

class ArgumentList {
public:
  explicit ArgumentList(Memory &Global) : Global(Global) {}

  /// Parses one --arg, and allocates the buffers that it names.
  Error add(StringRef Text);
  ArrayRef<Argument> arguments() const { return Arguments; }
  /// Prints each output buffer on a line.
  void printOutputs(raw_ostream &OS) const;

private:
  Expected<Argument> parseField(StringRef Text);
  Expected<Argument> parseStruct(StringRef Text);

  Memory &Global;
  std::vector<Argument> Arguments;
  std::vector<std::pair<uint64_t, DataType>> Outputs;
};

} // namespace llvm::amdgpu_run

#endif // LLVM_TOOLS_LLVM_AMDGPU_RUN_ARGUMENTS_H
