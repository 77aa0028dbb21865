//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Moves data between registers and memory.
///
//===----------------------------------------------------------------------===//

#include "Instructions/Access.h"
#include "Machine/SharedBytes.h"
#include "llvm/Support/Endian.h"
#include <cstring>

using namespace llvm;
using namespace llvm::amdgpu_run;

/// Calls \p Visit with the place, offset and size of each contiguous piece.
/// The place is null after a fault.
template <typename VisitorTy>
static void forEachPiece(Wave &W, const Location &L, unsigned Bytes,
                         const void *Written, VisitorTy Visit) {
  if (Bytes > L.Limit)
    Bytes = alignDown(L.Limit, 4);
  if (!Bytes)
    return;
  if (L.Space == Location::Global)
    return Visit(W.global(L.Address, Bytes, Written), 0, Bytes);
  if (L.Space == Location::LDS)
    return Visit(W.lds(L.Address, Bytes, Written ? L.Writes : AccessKind::Read,
                       static_cast<const uint8_t *>(Written)),
                 0, Bytes);
  for (unsigned Done = 0, Size; Done != Bytes; Done += Size) {
    uint32_t Offset = L.Offset + Done;
    Size = std::min(Bytes - Done, 4 - Offset % 4);
    Visit(W.scratch(L.Address, L.Lane, Offset, Size), Done, Size);
  }
}

void Location::read(Wave &W, void *Data, unsigned Bytes) const {
  if (Bytes > Limit)
    std::memset(Data, 0, Bytes);
  forEachPiece(W, *this, Bytes, nullptr,
               [&](uint8_t *Place, unsigned Done, unsigned Size) {
                 uint8_t *To = static_cast<uint8_t *>(Data) + Done;
                 if (Place)
                   loadShared(To, Place, Size);
                 else
                   std::memset(To, 0, Size);
               });
}

void Location::write(Wave &W, const void *Data, unsigned Bytes) const {
  forEachPiece(
      W, *this, Bytes, Data, [&](uint8_t *Place, unsigned Done, unsigned Size) {
        if (Place)
          storeShared(Place, static_cast<const uint8_t *>(Data) + Done, Size);
      });
}

void DataFormat::forEach(function_ref<void(StringRef, DataFormat)> Define) {
  static constexpr struct {
    const char *Name;
    uint8_t Bytes;
    bool Signed = false;
  } Sizes[] = {{"b8", 1},       {"u8", 1},       {"i8", 1, true},
               {"byte", 1},     {"ubyte", 1},    {"sbyte", 1, true},
               {"b16", 2},      {"u16", 2},      {"i16", 2, true},
               {"short", 2},    {"ushort", 2},   {"sshort", 2, true},
               {"b32", 4},      {"dword", 4},    {"b64", 8},
               {"dwordx2", 8},  {"b96", 12},     {"dwordx3", 12},
               {"b128", 16},    {"dwordx4", 16}, {"b256", 32},
               {"dwordx8", 32}, {"b512", 64},    {"dwordx16", 64}};
  for (auto [Name, Bytes, Signed] : Sizes) {
    Define(Name, {Bytes, Signed, Whole});
    if (Bytes > 2)
      continue;
    for (PartTy Part : {LowHalf, HighHalf}) {
      std::string Half = Part == LowHalf ? "d16" : "d16_hi";
      Define(Half + "_" + Name, {Bytes, Signed, Part});
      Define(Name + ("_" + Half), {Bytes, Signed, Part});
    }
  }
}

void DataFormat::load(Wave &W, const Location &From, uint32_t *Data) const {
  support::ulittle32_t Words[MaxBytes / 4];
  Words[0] = 0;
  From.read(W, Words, Bytes);
  if (Part != Whole) {
    unsigned Shift = Part == HighHalf ? 16 : 0;
    uint32_t Kept = W.Target.HasSRAMECC ? 0 : *Data & ~(0xffffu << Shift);
    *Data = Kept | (extend(Words[0]) & 0xffff) << Shift;
    return;
  }
  for (size_t N = 0; N != registers(); ++N)
    Data[N * W.Size] = extend(Words[N]);
}

void DataFormat::store(Wave &W, const Location &To,
                       const uint32_t *Data) const {
  support::ulittle32_t Words[MaxBytes / 4];
  for (size_t N = 0; N != registers(); ++N)
    Words[N] = Data[N * W.Size] >> (Part == HighHalf ? 16 : 0);
  To.write(W, Words, Bytes);
}

BufferDescriptor::BufferDescriptor(const Wave &W, const Operand &Op) {
  if (Op.Kind != Operand::Scalar || Op.Count != 4) {
    W.fail(FaultKind::BadOperand, "the buffer descriptor is not four SGPRs");
    return;
  }
  uint64_t Low = W.pair(Op.Reg), High = W.pair(Op.Reg + 2);
  if (W.Target.IsGFX125) {
    Base = Low & maskTrailingOnes<uint64_t>(57);
    Records = Low >> 57 | (High & maskTrailingOnes<uint64_t>(38)) << 7;
    Stride = High >> 44 & 0x3fff;
  } else {
    Base = Low & maskTrailingOnes<uint64_t>(48);
    Records = Lo_32(High);
    Stride = Low >> 48 & 0x3fff;
    IsSwizzled = Low >> 63;
    LastWord = Hi_32(High);
  }
}

Location BufferDescriptor::locate(std::optional<uint32_t> Index,
                                  uint64_t Offset) const {
  Location L{Location::Global,
             Base + uint64_t(Index.value_or(0)) * Stride + Offset};
  if (Stride && Index)
    L.Limit = *Index < Records ? UINT32_MAX : 0;
  else
    L.Limit = std::min<uint64_t>(Records - std::min(Records, Offset), L.Limit);
  return L;
}

bool amdgpu_run::takeCachePolicy(Instruction &I) {
  bool Returns = I.take("th").value_or("").contains("RETURN");
  for (StringRef Key : {"glc", "sc0"})
    Returns |= I.takeFlag(Key);
  for (StringRef Key : {"slc", "dlc", "scc", "sc1", "nt", "nv", "scope"})
    I.take(Key);
  return Returns;
}
