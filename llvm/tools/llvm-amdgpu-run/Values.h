//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Lists of numbers, as people type them and as programs save them.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_AMDGPU_RUN_VALUES_H
#define LLVM_TOOLS_LLVM_AMDGPU_RUN_VALUES_H

#include "Numeric/Numeric.h"
#include "llvm/Support/Error.h"
#include <vector>

namespace llvm::amdgpu_run {

/// Gives the bits of each number in \p Text, or in the file that "@FILE" names.
Expected<std::vector<uint64_t>> parseValues(StringRef Text, DataType Type,
                                            StringRef TypeName);

} // namespace llvm::amdgpu_run

#endif // LLVM_TOOLS_LLVM_AMDGPU_RUN_VALUES_H
