//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Precompiles headers in layers, each of which is chained to the one before.
///
//===----------------------------------------------------------------------===//

#ifndef CLANG_LIB_FRONTENDTOOL_HEADERLAYERS_H
#define CLANG_LIB_FRONTENDTOOL_HEADERLAYERS_H

#include "HeaderCache.h"
#include "llvm/ADT/ArrayRef.h"

namespace clang {

class CompilerInstance;
class CompilerInvocation;

/// Headers that are precompiled together, on top of those of earlier layers.
struct HeaderLayer {
  /// The source that includes them.
  std::string Text;
  CachedHeaders Headers;
};

/// The name of the precompiled header of the layer at \p Depth.
std::string layerASTPath(size_t Depth);

/// \p Base, with the files of \p Layers, which exist only in memory.
IntrusiveRefCntPtr<llvm::vfs::FileSystem>
withLayerFiles(IntrusiveRefCntPtr<llvm::vfs::FileSystem> Base,
               ArrayRef<HeaderLayer> Layers);

/// The options of \p CI without those that differ from file to file.
std::shared_ptr<CompilerInvocation> optionsForLayer(CompilerInstance &CI,
                                                    size_t Depth);

/// The headers of the last of \p Layers.
CachedHeaders precompileLayer(CompilerInstance &Outer,
                              ArrayRef<HeaderLayer> Layers);

} // namespace clang

#endif // CLANG_LIB_FRONTENDTOOL_HEADERLAYERS_H
