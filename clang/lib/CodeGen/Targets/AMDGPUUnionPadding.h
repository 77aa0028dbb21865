//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The IR type of a union is that of one member, and a value of it does not
/// hold the bytes that are padding in that member.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_CODEGEN_TARGETS_AMDGPUUNIONPADDING_H
#define LLVM_CLANG_LIB_CODEGEN_TARGETS_AMDGPUUNIONPADDING_H

#include "clang/AST/Type.h"

namespace llvm {
class Type;
} // namespace llvm

namespace clang::CodeGen {

class CodeGenTypes;

/// An array of words to pass \p Ty as, if its IR type would lose some of its
/// data. Otherwise null.
llvm::Type *getLosslessCoercion(CodeGenTypes &CGT, QualType Ty);

} // namespace clang::CodeGen

#endif // LLVM_CLANG_LIB_CODEGEN_TARGETS_AMDGPUUNIONPADDING_H
