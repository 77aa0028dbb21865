//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Compiles a source on top of layers of precompiled headers.
///
//===----------------------------------------------------------------------===//

#ifndef CLANG_LIB_FRONTENDTOOL_LAYEREDCOMPILE_H
#define CLANG_LIB_FRONTENDTOOL_LAYEREDCOMPILE_H

#include "HeaderLayers.h"
#include "LeadingIncludes.h"

namespace clang {

enum class LayeredOutcome {
  Done,
  /// There was an error, which a plain compile has to report.
  Failed,
  /// The output or the diagnostics may not be those of a plain compile.
  Differs
};

/// Compiles \p Source without the \p Includes, for which \p Layers stand.
/// Diagnostics are printed only if the outcome is Done.
LayeredOutcome compileOnLayers(CompilerInstance &Outer, StringRef Source,
                               ArrayRef<LeadingInclude> Includes,
                               ArrayRef<HeaderLayer> Layers);

} // namespace clang

#endif // CLANG_LIB_FRONTENDTOOL_LAYEREDCOMPILE_H
