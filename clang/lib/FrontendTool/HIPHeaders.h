//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Compiles a HIP source on top of precompiled headers, wherever that gives
/// exactly the output of a plain compile.
///
//===----------------------------------------------------------------------===//

#ifndef CLANG_LIB_FRONTENDTOOL_HIPHEADERS_H
#define CLANG_LIB_FRONTENDTOOL_HIPHEADERS_H

namespace clang {

class CompilerInstance;

/// Does all the work of \p CI and returns true, or leaves it to the caller.
bool compileOnPrecompiledHIPHeaders(CompilerInstance &CI);

} // namespace clang

#endif // CLANG_LIB_FRONTENDTOOL_HIPHEADERS_H
