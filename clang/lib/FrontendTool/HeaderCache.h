//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The user's folder of precompiled headers. An entry is used only if it is
/// whole, and if every file that its compile looked for is still as it was.
///
//===----------------------------------------------------------------------===//

#ifndef CLANG_LIB_FRONTENDTOOL_HEADERCACHE_H
#define CLANG_LIB_FRONTENDTOOL_HEADERCACHE_H

#include "clang/Basic/LLVM.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/VirtualFileSystem.h"
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace clang {

/// What was found at each path that a compile looked at.
using Sightings = std::map<std::string, std::string>;

/// A file system that notes what it is asked for.
class WatchedFileSystem : public llvm::vfs::ProxyFileSystem {
public:
  WatchedFileSystem(IntrusiveRefCntPtr<FileSystem> Base, Sightings &Seen)
      : ProxyFileSystem(std::move(Base)), Seen(Seen) {}

  llvm::ErrorOr<llvm::vfs::Status> status(const Twine &Path) override;
  bool exists(const Twine &Path) override { return bool(status(Path)); }
  llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>>
  openFileForRead(const Twine &Path) override;

  /// Whether a precompiled header would call each file as this compile did.
  bool hasStableNames() const { return HasStableNames; }

private:
  void watch(const std::string &Path);

  Sightings &Seen;
  bool HasStableNames = true;
};

struct CachedHeaders {
  Sightings Seen;
  /// The files for -MD, in order, and whether each is a system header.
  std::vector<std::pair<std::string, bool>> Dependencies;
  /// The IDs of what is emitted even if it is not used, in the source's order.
  std::vector<uint64_t> Required;
  /// The IDs of the functions that have a deferred diagnostic.
  std::vector<uint64_t> Suspects;
  /// Empty if these headers cannot be precompiled.
  StringRef AST;
  std::unique_ptr<llvm::MemoryBuffer> Storage;
};

class HeaderCache {
public:
  /// Empty if the cache is off, cannot be written, or is not private.
  static std::optional<HeaderCache> open();

  std::optional<CachedHeaders> load(StringRef Key,
                                    llvm::vfs::FileSystem &Files) const;

  /// A failure only means that the next compile finds no entry.
  void store(StringRef Key, const CachedHeaders &Headers) const;

private:
  explicit HeaderCache(StringRef Folder) : Folder(Folder) {}
  std::string pathOf(StringRef Key) const;

  std::string Folder;
};

} // namespace clang

#endif // CLANG_LIB_FRONTENDTOOL_HEADERCACHE_H
