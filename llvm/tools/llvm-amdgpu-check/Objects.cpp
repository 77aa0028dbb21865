//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reads symbols and kernel descriptors from sections, which an unlinked object
/// has too.
///
//===----------------------------------------------------------------------===//

#include "Objects.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Object/ELFObjectFile.h"
#include "llvm/TargetParser/TargetParser.h"

using namespace llvm;
using namespace llvm::amdgpu_check;
using namespace llvm::object;

namespace {
struct RawSymbol {
  Object::Symbol Found;
  uint64_t Size;
  unsigned Section;
  bool IsFunction;
};
} // namespace

/// Each symbol gets the bytes from its start to the end of its section.
static Expected<std::vector<RawSymbol>>
readSymbols(const ELF64LEObjectFile &File) {
  std::vector<RawSymbol> All;
  for (ELFSymbolRef Symbol : File.symbols().empty()
                                 ? File.getDynamicSymbolIterators()
                                 : File.symbols()) {
    StringRef Name, Contents;
    uint64_t Address;
    section_iterator Section = File.section_end();
    if (Error E = Symbol.getSection().moveInto(Section))
      return E;
    if (Section == File.section_end() || Section->isBSS())
      continue;
    if (Error E = joinErrors(joinErrors(Symbol.getName().moveInto(Name),
                                        Symbol.getAddress().moveInto(Address)),
                             Section->getContents().moveInto(Contents)))
      return E;
    All.push_back({{Name.str(), Address,
                    arrayRefFromStringRef(
                        Contents.substr(Address - Section->getAddress())),
                    std::nullopt},
                   Symbol.getSize(),
                   unsigned(Section->getIndex()),
                   Section->isText() && Symbol.getELFType() == ELF::STT_FUNC});
  }
  return All;
}

Expected<Object> Object::read(MemoryBufferRef Buffer) {
  Expected<ELF64LEObjectFile> File = ELF64LEObjectFile::create(Buffer);
  if (!File)
    return File.takeError();
  const ELF64LE::Ehdr &Head = File->getELFFile().getHeader();
  if (Head.e_machine != ELF::EM_AMDGPU || !isKnownProcessor(Head.e_flags))
    return createStringError(
        "the ELF header names no known GPU; compile with -mcpu");
  Object O;
  O.Header.Processor = File->tryGetCPUName().value_or("");
  O.IsLinked = Head.e_type == ELF::ET_DYN;
  O.IsHSA = Head.e_ident[ELF::EI_OSABI] == ELF::ELFOSABI_AMDGPU_HSA;
  // This bit is set for both "on" and "any".
  O.HasXNACK = O.IsHSA && Head.e_flags & ELF::EF_AMDGPU_FEATURE_XNACK_ANY_V4;
  if (Error E = O.readerFor(64).takeError())
    return E;

  Expected<std::vector<RawSymbol>> All = readSymbols(*File);
  if (!All)
    return All.takeError();
  StringMap<Kernel> Kernels;
  for (const RawSymbol &S : *All) {
    StringRef Name = S.Found.Name;
    if (Name.consume_back(".kd") &&
        S.Found.Bytes.size() >= sizeof(Kernel::Descriptor))
      std::memcpy(&Kernels[Name].Descriptor, S.Found.Bytes.data(),
                  sizeof(Kernel::Descriptor));
  }
  erase_if(*All, [&](const RawSymbol &S) {
    return !S.IsFunction && !Kernels.contains(S.Found.Name);
  });
  auto Place = [](const RawSymbol &S) {
    return std::pair(S.Section, S.Found.Address);
  };
  stable_sort(*All, [&](const RawSymbol &A, const RawSymbol &B) {
    return Place(A) < Place(B);
  });
  for (auto [N, S] : enumerate(*All)) {
    // Handwritten code often has no sizes, and an alias has no code of its own.
    uint64_t Size = S.Size ? S.Size : UINT64_MAX;
    if (N + 1 != All->size() && (*All)[N + 1].Section == S.Section)
      Size = std::min(Size, (*All)[N + 1].Found.Address - S.Found.Address);
    S.Found.Bytes = S.Found.Bytes.take_front(Size);
    if (auto It = Kernels.find(S.Found.Name); It != Kernels.end())
      S.Found.Descriptor = It->second;
    if (S.Found.Bytes.size() >= 4)
      O.Symbols.push_back(S.Found);
  }
  std::stable_partition(
      O.Symbols.begin(), O.Symbols.end(),
      [](const Symbol &S) { return S.Descriptor.has_value(); });
  return O;
}

Expected<Disassembler &> Object::readerFor(unsigned WaveSize) {
  std::unique_ptr<Disassembler> &Reader = Readers[WaveSize];
  if (!Reader)
    if (Error E = Disassembler::create(Header, WaveSize).moveInto(Reader))
      return E;
  return *Reader;
}

Expected<Routine> Object::decode(const Symbol &S, unsigned WaveSize) {
  Expected<Disassembler &> Reader = readerFor(WaveSize);
  if (!Reader)
    return Reader.takeError();
  Routine R;
  R.Name = S.Name;
  R.Target = &Reader->target();
  R.HasXNACK = HasXNACK;
  R.HasCaller = IsHSA && !S.Descriptor;
  if (S.Descriptor) {
    R.Available = RegisterCounts::of(*S.Descriptor, *R.Target);
    R.LDSSize = S.Descriptor->Descriptor.group_segment_fixed_size;
  }
  R.Code.reserve(S.Bytes.size() / 6);
  for (uint64_t Offset = 0; Offset + 4 <= S.Bytes.size();
       Offset += R.Code.back().Size)
    R.Code.emplace_back(S.Address + Offset, Reader->read(S.Bytes, Offset),
                        *R.Target);
  R.findPaths();
  return R;
}

Expected<Routine> Object::decode(size_t Index) {
  // A function has the wave size of the kernels that call it.
  const Symbol &S = Symbols[Index], &Sized = S.Descriptor ? S : Symbols.front();
  if (Sized.Descriptor)
    return decode(S, Disassembler::waveSize(Header, *Sized.Descriptor));
  if (IsWave64 || AMDGPU::getIsaVersion(Header.Processor).Major == 9)
    return decode(S, 64);
  Expected<Routine> R = decode(S, 32);
  auto HasWideMask = [](const Instr &I) {
    return I.has("saveexec_b64") || I.has(" exec,");
  };
  if (R && any_of(R->Code, HasWideMask))
    return decode(S, 64);
  return R;
}
