//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reads the ELF file: segments, relocations, symbols and metadata.
///
//===----------------------------------------------------------------------===//

#include "CodeObject/CodeObject.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/BinaryFormat/AMDGPUMetadataVerifier.h"
#include "llvm/BinaryFormat/MsgPackDocument.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Object/ELFObjectFile.h"

using namespace llvm;
using namespace llvm::amdgpu_run;
using namespace llvm::object;

static constexpr uint64_t MaxImageSize = 1 << 30;

namespace {
class Reader {
public:
  explicit Reader(const ELF64LEObjectFile &Object)
      : Object(Object), File(Object.getELFFile()) {}

  Expected<CodeObject> read();

private:
  Error readHeader();
  Error mapSegments();
  Error readSections();
  Error readSymbols(const ELF64LE::Shdr &Table);
  Error readRelocations(const ELF64LE::Shdr &Section);
  Expected<Relocation> resolve(const ELF64LE::Shdr &Section,
                               const ELF64LE::Rela &Entry);
  Error readNotes(const ELF64LE::Shdr &Section);
  Error readMetadata(StringRef Blob);

  bool inImage(uint64_t Offset, uint64_t Size) const {
    return Offset <= Result.Image.size() &&
           Size <= Result.Image.size() - Offset;
  }

  const ELF64LEObjectFile &Object;
  const ELF64LEFile &File;
  CodeObject Result;
};
} // namespace

bool amdgpu_run::isKnownProcessor(unsigned Flags) {
  using namespace ELF;
  unsigned Mach = Flags & EF_AMDGPU_MACH;
  if (Mach < EF_AMDGPU_MACH_AMDGCN_FIRST ||
      Mach > EF_AMDGPU_MACH_AMDGCN_GFX1251)
    return Mach == EF_AMDGPU_MACH_AMDGCN_GFX9_4_GENERIC;
  return !is_contained(
      {EF_AMDGPU_MACH_AMDGCN_RESERVED_0X27, EF_AMDGPU_MACH_AMDGCN_RESERVED_0X40,
       EF_AMDGPU_MACH_AMDGCN_RESERVED_0X4B, EF_AMDGPU_MACH_AMDGCN_RESERVED_0X4D,
       EF_AMDGPU_MACH_AMDGCN_RESERVED_0X50, EF_AMDGPU_MACH_AMDGCN_RESERVED_0X56,
       EF_AMDGPU_MACH_AMDGCN_RESERVED_0X57},
      Mach);
}

Error Reader::readHeader() {
  const ELF64LE::Ehdr &Header = File.getHeader();
  if (Header.e_machine != ELF::EM_AMDGPU)
    return createStringError("not an AMDGPU code object");
  if (Header.e_type != ELF::ET_DYN)
    return createStringError(
        "not a linked code object; link it with 'ld.lld -shared'");
  if (Header.e_ident[ELF::EI_OSABI] != ELF::ELFOSABI_AMDGPU_HSA)
    return createStringError("not a code object for amdgcn-amd-amdhsa");
  if (!isKnownProcessor(Header.e_flags))
    return createStringError(
        "the ELF header names no known GPU; compile with -mcpu");
  Result.Processor = Object.tryGetCPUName().value_or("");
  unsigned ECC = Header.e_flags & ELF::EF_AMDGPU_FEATURE_SRAMECC_V4;
  Result.HasSRAMECC = ECC == ELF::EF_AMDGPU_FEATURE_SRAMECC_ANY_V4 ||
                      ECC == ELF::EF_AMDGPU_FEATURE_SRAMECC_ON_V4;
  return Error::success();
}

Error Reader::mapSegments() {
  Expected<ELF64LE::PhdrRange> Segments = File.program_headers();
  if (!Segments)
    return Segments.takeError();

  std::vector<uint8_t> &Bytes = Result.Image;
  uint64_t CodeBegin = UINT64_MAX, CodeEnd = 0;
  for (const ELF64LE::Phdr &Segment : *Segments) {
    if (Segment.p_type != ELF::PT_LOAD)
      continue;
    Expected<ArrayRef<uint8_t>> Contents = File.getSegmentContents(Segment);
    if (!Contents)
      return Contents.takeError();
    uint64_t Begin = Segment.p_vaddr;
    uint64_t End = SaturatingAdd<uint64_t>(Begin, Segment.p_memsz);
    if (End > MaxImageSize || Contents->size() > Segment.p_memsz)
      return createStringError("a segment has a bad address or size");
    Bytes.resize(std::max<uint64_t>(Bytes.size(), End));
    copy(*Contents, Bytes.begin() + Begin);
    if (Segment.p_flags & ELF::PF_W)
      Result.WritableFrom = std::min(Result.WritableFrom, Begin);
    if (Segment.p_flags & ELF::PF_X) {
      CodeBegin = std::min(CodeBegin, Begin);
      CodeEnd = std::max(CodeEnd, End);
    }
  }
  if (!CodeEnd)
    return createStringError("no executable segment");

  Result.CodeAddress = CodeBegin;
  Result.CodeSize = CodeEnd - CodeBegin;
  return Error::success();
}

Error Reader::readSymbols(const ELF64LE::Shdr &Table) {
  Expected<ELF64LE::SymRange> Symbols = File.symbols(&Table);
  if (!Symbols)
    return Symbols.takeError();
  Expected<StringRef> Strings = File.getStringTableForSymtab(Table);
  if (!Strings)
    return Strings.takeError();

  for (const ELF64LE::Sym &Symbol : *Symbols) {
    Expected<StringRef> Name = Symbol.getName(*Strings);
    if (!Name)
      return Name.takeError();
    uint64_t Address = Symbol.st_value;
    if (Symbol.isUndefined())
      continue;
    if (Symbol.getType() == ELF::STT_FUNC) {
      Result.Functions.try_emplace(Address,
                                   Function{Name->str(), Symbol.st_size});
    } else if (Symbol.getType() == ELF::STT_OBJECT &&
               Name->consume_back(".kd")) {
      Kernel &K = Result.Kernels[Name->str()];
      if (!inImage(Symbol.st_value, sizeof(K.Descriptor)))
        return createStringError("the descriptor of kernel '" + *Name +
                                 "' is outside the loaded segments");
      K.Name = *Name;
      K.DescriptorAddress = Address;
      std::memcpy(&K.Descriptor, &Result.Image[Symbol.st_value],
                  sizeof(K.Descriptor));
    } else if (Symbol.getType() == ELF::STT_OBJECT &&
               inImage(Address, Symbol.st_size)) {
      Result.Variables[Name->str()] = {Address, Symbol.st_size};
    }
  }
  return Error::success();
}

/// Looks up the symbol of a relocation.
Expected<Relocation> Reader::resolve(const ELF64LE::Shdr &Section,
                                     const ELF64LE::Rela &Entry) {
  auto ReferTo = [&](uint64_t Value, bool AddsBase) {
    return Relocation{Entry.r_offset, Value + Entry.r_addend, AddsBase};
  };
  if (Entry.getType(false) == ELF::R_AMDGPU_RELATIVE64)
    return ReferTo(0, /*AddsBase=*/true);
  Expected<const ELF64LE::Shdr *> Table = File.getSection(Section.sh_link);
  if (!Table)
    return Table.takeError();
  Expected<const ELF64LE::Sym *> Found =
      File.getRelocationSymbol(Entry, *Table);
  if (!Found)
    return Found.takeError();
  const ELF64LE::Sym *Symbol = *Found;
  if (Symbol && !Symbol->isUndefined())
    return ReferTo(Symbol->st_value, !Symbol->isAbsolute());
  if (!Symbol || Symbol->getBinding() == ELF::STB_WEAK)
    return ReferTo(0, /*AddsBase=*/false);

  Expected<StringRef> Strings = File.getStringTableForSymtab(**Table);
  if (!Strings)
    return Strings.takeError();
  Expected<StringRef> Name = Symbol->getName(*Strings);
  if (!Name)
    return Name.takeError();
  return createStringError("undefined symbol '" + *Name + "'");
}

Error Reader::readRelocations(const ELF64LE::Shdr &Section) {
  Expected<ELF64LE::RelaRange> Relocations = File.relas(Section);
  if (!Relocations)
    return Relocations.takeError();
  for (const ELF64LE::Rela &Entry : *Relocations) {
    unsigned Type = Entry.getType(false);
    if (Type != ELF::R_AMDGPU_ABS64 && Type != ELF::R_AMDGPU_RELATIVE64)
      return createStringError("unsupported relocation " +
                               File.getRelocationTypeName(Type));
    if (!inImage(Entry.r_offset, 8))
      return createStringError("a relocation is outside the loaded segments");
    if (Error E =
            resolve(Section, Entry).moveInto(Result.Relocations.emplace_back()))
      return E;
  }
  return Error::success();
}

static uint64_t integerOr(msgpack::DocNode &Node, uint64_t Default) {
  if (Node.getKind() == msgpack::Type::UInt)
    return Node.getUInt();
  return Node.getKind() == msgpack::Type::Int ? Node.getInt() : Default;
}

static void readKernelMetadata(msgpack::MapDocNode &Map, Kernel &K) {
  std::vector<Parameter> &Parameters = K.Parameters.emplace();
  for (msgpack::DocNode &Node : Map[".args"].getArray(/*Convert=*/true)) {
    msgpack::MapDocNode &Arg = Node.getMap();
    Parameters.push_back(
        {Arg[".value_kind"].getString().str(), integerOr(Arg[".offset"], 0),
         integerOr(Arg[".size"], 0), integerOr(Arg[".pointee_align"], 0)});
  }
  K.MaxBlockSize = integerOr(Map[".max_flat_workgroup_size"], K.MaxBlockSize);
  if (msgpack::DocNode &Sizes = Map[".reqd_workgroup_size"]; Sizes.isArray())
    for (auto [N, Size] : enumerate(K.RequiredBlock.emplace()))
      Size = integerOr(Sizes.getArray()[N], 1);
  static constexpr StringLiteral GridKeys[] = {".max_num_workgroups_x",
                                               ".max_num_workgroups_y",
                                               ".max_num_workgroups_z"};
  for (auto [Key, Max] : zip(GridKeys, K.MaxGrid))
    Max = integerOr(Map[Key], Max);
  if (msgpack::DocNode &Sizes = Map[".cluster_dims"]; Sizes.isArray())
    for (msgpack::DocNode &Size : Sizes.getArray())
      K.HasClusters |= integerOr(Size, 1) > 1;
}

Error Reader::readMetadata(StringRef Blob) {
  msgpack::Document Document;
  if (!Document.readFromBlob(Blob, /*Multi=*/false) ||
      !AMDGPU::HSAMD::V3::MetadataVerifier(/*Strict=*/true)
           .verify(Document.getRoot()))
    return createStringError("malformed kernel metadata");
  for (msgpack::DocNode &Node :
       Document.getRoot().getMap()["amdhsa.kernels"].getArray()) {
    StringRef Symbol = Node.getMap()[".symbol"].getString();
    Symbol.consume_back(".kd");
    if (auto It = Result.Kernels.find(Symbol); It != Result.Kernels.end())
      readKernelMetadata(Node.getMap(), It->second);
  }
  return Error::success();
}

Error Reader::readNotes(const ELF64LE::Shdr &Section) {
  SmallVector<StringRef> Blobs;
  Error Err = Error::success();
  for (const ELF64LE::Note &Note : File.notes(Section, Err))
    if (Note.getName() == "AMDGPU" && Note.getType() == ELF::NT_AMDGPU_METADATA)
      Blobs.push_back(Note.getDescAsStringRef(4));
  if (Err)
    return Err;
  for (StringRef Blob : Blobs)
    if (Error E = readMetadata(Blob))
      return E;
  return Error::success();
}

Error Reader::readSections() {
  Expected<ELF64LE::ShdrRange> Sections = File.sections();
  if (!Sections)
    return Sections.takeError();
  // The metadata refers to kernels, so the symbols come first.
  for (const ELF64LE::Shdr &Section : *Sections)
    if (Section.sh_type == ELF::SHT_SYMTAB ||
        Section.sh_type == ELF::SHT_DYNSYM)
      if (Error E = readSymbols(Section))
        return E;
  for (const ELF64LE::Shdr &Section : *Sections) {
    if (Section.sh_type == ELF::SHT_RELA && Section.sh_flags & ELF::SHF_ALLOC)
      if (Error E = readRelocations(Section))
        return E;
    if (Section.sh_type == ELF::SHT_NOTE)
      if (Error E = readNotes(Section))
        return E;
  }
  return Error::success();
}

Expected<CodeObject> Reader::read() {
  for (auto Step :
       {&Reader::readHeader, &Reader::mapSegments, &Reader::readSections})
    if (Error E = (this->*Step)())
      return E;
  return std::move(Result);
}

Expected<CodeObject> CodeObject::read(MemoryBufferRef File) {
  if (!File.getBuffer().starts_with("\177ELF\2\1"))
    return createStringError("not a 64-bit little-endian ELF file");
  Expected<ELF64LEObjectFile> Object = ELF64LEObjectFile::create(File);
  if (!Object)
    return Object.takeError();
  return Reader(*Object).read();
}

bool amdgpu_run::isNameOf(StringRef Symbol, StringRef Name) {
  if (Symbol == Name)
    return true;
  std::string Whole = demangle(Symbol), Plain = Whole;
  if (char *Text = itaniumDemangle(Symbol, /*ParseParams=*/false)) {
    Plain = Text;
    std::free(Text);
  }
  StringRef Template = StringRef(Plain).split('<').first;
  return Name == Whole || Name == Plain || Name == Template ||
         Template.ends_with(("::" + Name).str());
}

Expected<const Kernel &> CodeObject::findKernel(StringRef Name) const {
  if (auto It = Kernels.find(Name); It != Kernels.end())
    return It->second;
  SmallVector<StringRef> Matches;
  for (StringRef Symbol : make_first_range(Kernels))
    if (isNameOf(Symbol, Name))
      Matches.push_back(Symbol);
  if (Matches.size() == 1)
    return findKernel(Matches.front());
  if (!Matches.empty())
    return createStringError("'" + Name +
                             "' names several kernels: " + join(Matches, ", "));
  return createStringError(
      "no kernel '" + Name + "'; the code object has " +
      (Kernels.empty() ? "none" : join(make_first_range(Kernels), ", ")));
}

const Kernel *CodeObject::initializer() const {
  auto It = Kernels.find("amdgcn.device.init");
  return It == Kernels.end() ? nullptr : &It->second;
}

std::string CodeObject::describe(uint64_t Address) const {
  std::string Text = "0x" + utohexstr(Address, /*LowerCase=*/true);
  auto It = Functions.upper_bound(Address);
  if (It == Functions.begin())
    return Text;
  --It;
  return Text + " <" + It->second.Name + "+0x" +
         utohexstr(Address - It->first, /*LowerCase=*/true) + ">";
}
