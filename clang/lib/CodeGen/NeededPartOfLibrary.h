//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Cuts a bitcode library down to what a module needs of it.
///
//===----------------------------------------------------------------------===//

#ifndef CLANG_LIB_CODEGEN_NEEDEDPARTOFLIBRARY_H
#define CLANG_LIB_CODEGEN_NEEDEDPARTOFLIBRARY_H

#include <memory>

namespace llvm {
class Module;
} // namespace llvm

namespace clang::CodeGen {

/// Moves what \p User needs of the lazily read \p Library to a new module,
/// which links as the whole would with LinkOnlyNeeded. \p Library must then
/// outlive the link, and is good for nothing else.
///
/// \returns null, and moves nothing, if the library has a kind of global that
/// this does not handle, or cannot be read. A BitcodeLibrary then has all its
/// functions.
std::unique_ptr<llvm::Module> takeNeededPart(llvm::Module &Library,
                                             const llvm::Module &User);

} // namespace clang::CodeGen

#endif // CLANG_LIB_CODEGEN_NEEDEDPARTOFLIBRARY_H
