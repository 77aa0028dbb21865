//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The address of a __managed__ variable is known only at run time, and is
/// loaded from a pointer that the runtime sets.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_CODEGEN_CGMANAGEDVARIABLES_H
#define LLVM_CLANG_LIB_CODEGEN_CGMANAGEDVARIABLES_H

namespace llvm {
class GlobalVariable;
} // namespace llvm

namespace clang::CodeGen {

/// Replaces the uses of \p Var with loads from \p Pointer. Returns false if one
/// is in the initializer of a static variable, where no load can be.
bool replaceManagedVar(llvm::GlobalVariable &Var,
                       llvm::GlobalVariable &Pointer);

} // namespace clang::CodeGen

#endif // LLVM_CLANG_LIB_CODEGEN_CGMANAGEDVARIABLES_H
