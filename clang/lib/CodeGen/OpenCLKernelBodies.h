//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Keeps an OpenCL kernel's body from being compiled twice.
///
//===----------------------------------------------------------------------===//

#ifndef CLANG_LIB_CODEGEN_OPENCLKERNELBODIES_H
#define CLANG_LIB_CODEGEN_OPENCLKERNELBODIES_H

namespace clang {

class CodeGenerator;

namespace CodeGen {

/// A kernel's body is a function that other sources can call, and that the
/// kernel inlines. Makes it internal where no other source is likely to, so
/// that it is not also compiled by itself.
void internalizeOpenCLKernelBodies(CodeGenerator &Gen);

} // namespace CodeGen
} // namespace clang

#endif // CLANG_LIB_CODEGEN_OPENCLKERNELBODIES_H
