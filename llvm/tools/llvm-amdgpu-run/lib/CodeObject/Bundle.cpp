//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Unpacks offload bundles. LLVM's extractOffloadBundleFatBinary does not
/// serve: it drops what it has decompressed, and takes the magic string for the
/// start of a bundle wherever it occurs.
///
//===----------------------------------------------------------------------===//

#include "CodeObject/Bundle.h"
#include "llvm/BinaryFormat/Magic.h"
#include "llvm/Object/Archive.h"
#include "llvm/Object/ELFObjectFile.h"
#include "llvm/Object/OffloadBundle.h"
#include "llvm/Support/DataExtractor.h"

using namespace llvm;
using namespace llvm::amdgpu_run;
using namespace llvm::object;

static constexpr StringLiteral BundleMagic = "__CLANG_OFFLOAD_BUNDLE__";

static bool isCompressed(StringRef Bytes) {
  return identify_magic(Bytes) == file_magic::offload_bundle_compressed;
}

static bool isELF(StringRef Bytes) { return Bytes.starts_with(ELF::ElfMagic); }

/// Calls \p Visit with the name and contents of each entry of the plain bundle
/// that \p Bytes starts with. Gives the size of the bundle.
static Expected<uint64_t>
forEachEntry(StringRef Bytes, function_ref<void(StringRef, StringRef)> Visit) {
  DataExtractor Reader(Bytes, /*IsLittleEndian=*/true, 8);
  DataExtractor::Cursor At(BundleMagic.size());
  uint64_t End = 0;
  bool IsWhole = true;
  for (uint64_t Left = Reader.getU64(At); Left && At && IsWhole; --Left) {
    uint64_t Offset = Reader.getU64(At), Size = Reader.getU64(At);
    StringRef Name = Reader.getBytes(At, Reader.getU64(At));
    End = std::max(End, SaturatingAdd(Offset, Size));
    IsWhole = End <= Bytes.size();
    if (At && IsWhole)
      Visit(Name, Bytes.substr(Offset, Size));
  }
  if (errorToBool(At.takeError()) || !IsWhole)
    return createStringError("an offload bundle is cut short");
  return std::max(End, At.tell());
}

static Expected<uint64_t> compressedSize(StringRef Bytes) {
  // The magic, the version and the method, which tryParse takes for granted.
  constexpr size_t CommonHeader = 8;
  if (Bytes.size() < CommonHeader || Bytes[4] < 2 || Bytes[4] > 3 || Bytes[5])
    return createStringError("a compressed bundle has an unknown version");
  auto Header =
      CompressedOffloadBundle::CompressedBundleHeader::tryParse(Bytes);
  if (!Header)
    return Header.takeError();
  uint64_t Size = Header->FileSize.value_or(0);
  if (Size < CommonHeader || Size > Bytes.size())
    return createStringError("an offload bundle is cut short");
  if (Header->UncompressedFileSize > UINT32_MAX)
    return createStringError("a compressed bundle holds more than 4 GiB");
  return Size;
}

namespace {
class Extractor {
public:
  explicit Extractor(StringRef FileName) : FileName(FileName) {}

  Error readFile(MemoryBufferRef File);

  std::vector<DeviceCode> Found;
  /// Whether there is device code that is not machine code yet.
  bool HasBitcode = false;

private:
  Error readArchive(MemoryBufferRef File);
  Error readELF(MemoryBufferRef File);
  Error readBundles(StringRef Bytes);
  Expected<uint64_t> readPlain(StringRef Bytes, bool IsTemporary);
  Expected<uint64_t> readCompressed(StringRef Bytes);
  void add(StringRef TargetID, StringRef Bytes, bool IsTemporary);

  StringRef FileName;
};
} // namespace

void Extractor::add(StringRef TargetID, StringRef Bytes, bool IsTemporary) {
  // The ELF reader needs aligned bytes.
  bool Copies = IsTemporary || !isAddrAligned(Align(8), Bytes.data());
  Found.push_back(
      {TargetID.str(),
       Copies ? MemoryBuffer::getMemBufferCopy(Bytes, FileName)
              : MemoryBuffer::getMemBuffer(Bytes, FileName,
                                           /*RequiresNullTerminator=*/false)});
}

Expected<uint64_t> Extractor::readPlain(StringRef Bytes, bool IsTemporary) {
  return forEachEntry(Bytes, [&](StringRef Name, StringRef Contents) {
    // A name is like "hipv4-amdgcn-amd-amdhsa--gfx942:xnack-".
    size_t Processor = Name.find("-gfx");
    if (Name.starts_with("host-") || Contents.empty())
      return;
    if (Processor != StringRef::npos && isELF(Contents))
      add(Name.drop_front(Processor + 1), Contents, IsTemporary);
    else
      HasBitcode = true;
  });
}

Expected<uint64_t> Extractor::readCompressed(StringRef Bytes) {
  Expected<uint64_t> Size = compressedSize(Bytes);
  if (!Size)
    return Size;
  Expected<std::unique_ptr<MemoryBuffer>> Plain =
      CompressedOffloadBundle::decompress(*MemoryBuffer::getMemBuffer(
          Bytes.take_front(*Size), "", /*RequiresNullTerminator=*/false));
  if (!Plain)
    return Plain.takeError();
  StringRef Contents = (*Plain)->getBuffer();
  if (!Contents.starts_with(BundleMagic))
    HasBitcode = true;
  else if (Error E = readPlain(Contents, /*IsTemporary=*/true).takeError())
    return E;
  return Size;
}

/// The linker puts the bundles of all objects in one section, with zeros
/// between them.
Error Extractor::readBundles(StringRef Bytes) {
  while (Bytes.starts_with(BundleMagic) || isCompressed(Bytes)) {
    Expected<uint64_t> Size = isCompressed(Bytes)
                                  ? readCompressed(Bytes)
                                  : readPlain(Bytes, /*IsTemporary=*/false);
    if (!Size)
      return Size.takeError();
    Bytes = Bytes.drop_front(*Size).ltrim('\0');
  }
  return Error::success();
}

Error Extractor::readELF(MemoryBufferRef File) {
  Expected<std::unique_ptr<ObjectFile>> Object =
      ObjectFile::createELFObjectFile(File);
  if (!Object)
    return Object.takeError();
  if (cast<ELFObjectFileBase>(**Object).getEMachine() == ELF::EM_AMDGPU) {
    add("", File.getBuffer(), /*IsTemporary=*/false);
    return Error::success();
  }
  for (SectionRef Section : (*Object)->sections()) {
    StringRef Name, Contents;
    if (Error E = Section.getName().moveInto(Name))
      return E;
    HasBitcode |= Name.starts_with(BundleMagic) || Name == ".llvm.offloading";
    if (Name != ".hip_fatbin")
      continue;
    if (Error E = Section.getContents().moveInto(Contents))
      return E;
    if (Error E = readBundles(Contents))
      return E;
  }
  return Error::success();
}

Error Extractor::readArchive(MemoryBufferRef File) {
  Expected<std::unique_ptr<Archive>> Library = Archive::create(File);
  if (!Library)
    return Library.takeError();
  size_t First = Found.size();
  Error Listing = Error::success(), Reading = Error::success();
  for (const Archive::Child &Member : (*Library)->children(Listing)) {
    Expected<MemoryBufferRef> Contents = Member.getMemoryBufferRef();
    if (!Contents)
      Reading = joinErrors(std::move(Reading), Contents.takeError());
    else if (isELF(Contents->getBuffer()))
      Reading = joinErrors(std::move(Reading), readELF(*Contents));
  }
  // The members of a thin archive go away with it.
  if ((*Library)->isThin())
    for (DeviceCode &Code : drop_begin(Found, First))
      Code.Contents =
          MemoryBuffer::getMemBufferCopy(Code.Contents->getBuffer(), FileName);
  return joinErrors(std::move(Listing), std::move(Reading));
}

Error Extractor::readFile(MemoryBufferRef File) {
  StringRef Bytes = File.getBuffer();
  if (isELF(Bytes))
    return readELF(File);
  switch (identify_magic(Bytes)) {
  case file_magic::archive:
    return readArchive(File);
  case file_magic::offload_bundle:
  case file_magic::offload_bundle_compressed:
    return readBundles(Bytes);
  case file_magic::bitcode:
  case file_magic::offload_binary:
    HasBitcode = true;
    return Error::success();
  default:
    return createStringError("not an ELF file or an offload bundle");
  }
}

Expected<std::vector<DeviceCode>>
amdgpu_run::extractCodeObjects(MemoryBufferRef File) {
  Extractor Reader(File.getBufferIdentifier());
  if (Error E = Reader.readFile(File))
    return E;
  if (!Reader.Found.empty())
    return std::move(Reader.Found);
  return createStringError(
      Reader.HasBitcode
          ? "the device code is not machine code yet; link it first"
          : "not an AMDGPU code object, and it holds none");
}

Expected<uint64_t> amdgpu_run::measureImage(const char *Start) {
  StringRef Bytes(Start, UINT32_MAX);
  if (isELF(Bytes)) {
    // Linkers put the section headers last.
    ELF::Elf64_Ehdr Header;
    std::memcpy(&Header, Start, sizeof(Header));
    return Header.e_shoff + uint64_t(Header.e_shnum) * Header.e_shentsize;
  }
  if (Bytes.starts_with("CCOB"))
    return compressedSize(Bytes);
  if (Bytes.starts_with(BundleMagic))
    return forEachEntry(Bytes, [](StringRef, StringRef) {});
  return createStringError("not an ELF file or an offload bundle");
}
