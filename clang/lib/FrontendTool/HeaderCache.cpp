//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// An entry is a checksum, a line of JSON, and the precompiled header. It is
/// written under another name and then renamed, so a reader needs no lock.
///
//===----------------------------------------------------------------------===//

#include "HeaderCache.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CachePruning.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/SHA256.h"
#include "llvm/Support/xxhash.h"

#ifdef LLVM_ON_UNIX
#include <unistd.h>
#endif

using namespace clang;
using namespace llvm;

static constexpr uint64_t MaxCacheBytes = uint64_t(1) << 30;
static constexpr size_t ChecksumSize = 16;

static std::string checksum(StringRef Bytes) {
  return utohexstr(xxh3_64bits(Bytes), /*LowerCase=*/true, ChecksumSize);
}

/// The time is needed too, because the reader of the header compares it.
static std::string describe(vfs::FileSystem &Files, StringRef Path) {
  ErrorOr<vfs::Status> Status = Files.status(Path);
  if (!Status)
    return "nothing";
  if (!Status->isRegularFile())
    return Status->isDirectory() ? "folder" : "other";
  auto Contents = Files.getBufferForFile(Path, Status->getSize(),
                                         /*RequiresNullTerminator=*/false);
  if (!Contents)
    return "unreadable";
  return checksum((*Contents)->getBuffer()) + " " +
         itostr(sys::toTimeT(Status->getLastModificationTime()));
}

void WatchedFileSystem::watch(const std::string &Path) {
  if (!Seen.count(Path))
    Seen[Path] = describe(getUnderlyingFS(), Path);
  HasStableNames &= json::isUTF8(Path);
}

ErrorOr<vfs::Status> WatchedFileSystem::status(const Twine &Path) {
  watch(Path.str());
  return ProxyFileSystem::status(Path);
}

ErrorOr<std::unique_ptr<vfs::File>>
WatchedFileSystem::openFileForRead(const Twine &Path) {
  SmallString<256> Name(Path.str());
  watch(Path.str());
  auto File = ProxyFileSystem::openFileForRead(Path);
  if (File && (sys::path::is_relative(Name) ||
               sys::path::remove_dots(Name, /*remove_dot_dot=*/false)))
    HasStableNames = false;
  return File;
}

std::optional<HeaderCache> HeaderCache::open() {
  SmallString<256> Folder;
  if (sys::Process::GetEnv("WAVEFORK_HEADER_CACHE") == "0" ||
      !sys::path::cache_directory(Folder) || sys::path::is_relative(Folder))
    return std::nullopt;
  sys::path::append(Folder, "wavefork-headers");
  // Only its owner can set a folder's permissions.
  if (sys::fs::create_directories(Folder, /*IgnoreExisting=*/true,
                                  sys::fs::owner_all) ||
      !sys::fs::can_write(Folder) ||
      sys::fs::setPermissions(Folder, sys::fs::owner_all))
    return std::nullopt;
#ifdef LLVM_ON_UNIX
  sys::fs::file_status Status;
  if (sys::fs::status(Folder, Status) || Status.getUser() != ::geteuid())
    return std::nullopt;
#endif
  return HeaderCache(Folder);
}

std::string HeaderCache::pathOf(StringRef Key) const {
  // The pruning removes only files with this prefix.
  return Folder + "/llvmcache-" +
         toHex(SHA256::hash(arrayRefFromStringRef(Key)), /*LowerCase=*/true);
}

std::optional<CachedHeaders> HeaderCache::load(StringRef Key,
                                               vfs::FileSystem &Files) const {
  CachedHeaders Headers;
  auto File = MemoryBuffer::getFile(pathOf(Key), /*IsText=*/false,
                                    /*RequiresNullTerminator=*/false);
  if (!File)
    return std::nullopt;
  Headers.Storage = std::move(*File);
  StringRef All = Headers.Storage->getBuffer(), Rest = All.substr(ChecksumSize);
  if (All.take_front(ChecksumSize) != checksum(Rest))
    return std::nullopt;

  auto [Line, AST] = Rest.split('\n');
  Expected<json::Value> Description = json::parse(Line);
  if (errorToBool(Description.takeError()))
    return std::nullopt;
  json::Path::Root Root;
  json::ObjectMapper Fields(*Description, Root);
  std::vector<std::string> Names;
  if (!Fields || !Fields.map("seen", Headers.Seen) ||
      !Fields.map("dependencies", Names) ||
      !Fields.map("required", Headers.Required) ||
      !Fields.map("suspects", Headers.Suspects))
    return std::nullopt;
  for (StringRef Name : Names)
    Headers.Dependencies.emplace_back(Name.substr(1), Name.starts_with("s"));
  for (const auto &[Path, Found] : Headers.Seen)
    if (describe(Files, Path) != Found)
      return std::nullopt;
  Headers.AST = AST;
  return Headers;
}

void HeaderCache::store(StringRef Key, const CachedHeaders &Headers) const {
  json::Object Seen;
  for (const auto &[Path, Found] : Headers.Seen)
    Seen[Path] = Found;
  json::Array Names;
  for (const auto &[Name, IsSystem] : Headers.Dependencies)
    Names.push_back((IsSystem ? "s" : "u") + Name);
  std::string Rest = formatv(
      "{0}", json::Value(json::Object{{"seen", std::move(Seen)},
                                      {"dependencies", std::move(Names)},
                                      {"required", Headers.Required},
                                      {"suspects", Headers.Suspects}}));
  // The reader takes the header in aligned words.
  Rest.resize(alignTo(Rest.size() + 1, 8) - 1, ' ');
  Rest += '\n';
  Rest += Headers.AST;
  consumeError(writeToOutput(pathOf(Key), [&](raw_ostream &OS) {
    OS << checksum(Rest) << Rest;
    // The stream would end the program if it kept its error.
    auto &File = static_cast<raw_fd_ostream &>(OS);
    File.flush();
    std::error_code Failure = File.error();
    File.clear_error();
    return errorCodeToError(Failure);
  }));

  CachePruningPolicy Policy;
  Policy.Interval = std::chrono::seconds(0);
  Policy.Expiration = std::chrono::hours(30 * 24);
  Policy.MaxSizeBytes = MaxCacheBytes;
  Policy.MaxSizePercentageOfAvailableSpace = 10;
  pruneCache(Folder, Policy);
}
