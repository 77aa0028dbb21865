//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds the #include directives with which a source begins.
///
//===----------------------------------------------------------------------===//

#ifndef CLANG_LIB_FRONTENDTOOL_LEADINGINCLUDES_H
#define CLANG_LIB_FRONTENDTOOL_LEADINGINCLUDES_H

#include "clang/Basic/LLVM.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"

namespace clang {

class CompilerInstance;

constexpr llvm::StringLiteral HIPRuntimeHeader = "hip/hip_runtime.h";

/// Both are parts of the source's text.
struct LeadingInclude {
  StringRef Directive;
  StringRef Header;
};

/// The includes at the start of \p Source, up to the first that may name a
/// header of the user's. Each would find the same file from any other source.
SmallVector<LeadingInclude> findLeadingIncludes(const CompilerInstance &CI,
                                                StringRef Source);

} // namespace clang

#endif // CLANG_LIB_FRONTENDTOOL_LEADINGINCLUDES_H
