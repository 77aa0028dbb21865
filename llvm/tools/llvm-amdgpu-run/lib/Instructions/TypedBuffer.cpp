//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Buffer loads and stores that convert, by a format in the instruction or in
/// the descriptor.
///
//===----------------------------------------------------------------------===//

#include "Instructions/Addressing.h"
#include "Instructions/Semantics.h"
#include "Numeric/Bits.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Endian.h"
#include <cmath>

using namespace llvm;
using namespace llvm::amdgpu_run;

namespace {
struct ElementFormat {
  /// From the lowest bits up.
  SmallVector<unsigned, 4> Widths;
  bool IsSigned = false;
  bool IsFloat = false;
  /// Whether the register holds a float, and whether that runs up to one.
  bool IsScaled = false;
  bool IsNormalized = false;

  /// Takes names such as "16_16" and "UNORM".
  static std::optional<ElementFormat> parse(StringRef Layout, StringRef Number);

  unsigned bytes() const { return sum_of(Widths) / 8; }
  uint32_t one() const {
    return IsFloat || IsScaled ? bit_cast<uint32_t>(1.0f) : 1;
  }
  uint32_t toRegister(uint32_t Raw, unsigned Width) const;
  uint32_t toMemory(uint32_t Value, unsigned Width) const;
};
} // namespace

std::optional<ElementFormat> ElementFormat::parse(StringRef Layout,
                                                  StringRef Number) {
  ElementFormat F;
  F.IsFloat = Number == "FLOAT";
  F.IsSigned = Number.consume_front("S");
  Number.consume_front("U");
  F.IsNormalized = Number == "NORM";
  F.IsScaled = F.IsNormalized || Number == "SCALED";
  for (StringRef Word : split(Layout, '_')) {
    unsigned Width;
    if (Word.getAsInteger(10, Width) || (F.IsFloat && Width % 16))
      return std::nullopt;
    F.Widths.insert(F.Widths.begin(), Width);
  }
  if (!F.IsFloat && !F.IsScaled && Number != "INT")
    return std::nullopt;
  return F;
}

uint32_t ElementFormat::toRegister(uint32_t Raw, unsigned Width) const {
  if (IsFloat)
    return Width == 32 ? Raw
                       : FloatMode{F32}.encode(FloatMode{F16}.decode(Raw));
  int64_t Value = IsSigned ? SignExtend64(Raw, Width) : int64_t(Raw);
  if (!IsScaled)
    return Value;
  double Most = maxUIntN(Width - IsSigned);
  return FloatMode{F32}.encode(IsNormalized ? std::max(Value / Most, -1.0)
                                            : Value);
}

uint32_t ElementFormat::toMemory(uint32_t Value, unsigned Width) const {
  double Real = FloatMode{F32}.decode(Value);
  if (IsFloat)
    return Width == 32 ? Value : FloatMode{F16}.encode(Real);
  double Most = maxUIntN(Width - IsSigned);
  double Least = IsSigned ? -Most - !IsNormalized : 0;
  if (!IsScaled)
    Real = IsSigned ? double(int32_t(Value)) : double(Value);
  else if (std::isnan(Real))
    Real = 0;
  else if (IsNormalized)
    Real = std::nearbyint(Real * Most);
  return int64_t(std::clamp(Real, Least, Most)) & maxUIntN(Width);
}

/// The layouts, in the order of their numbers from 1.
static constexpr StringLiteral Layouts[] = {
    "8",        "16",          "8_8",        "32",         "16_16",
    "10_11_11", "11_11_10",    "10_10_10_2", "2_10_10_10", "8_8_8_8",
    "32_32",    "16_16_16_16", "32_32_32",   "32_32_32_32"};
static constexpr StringLiteral Numbers[] = {
    "UNORM", "SNORM", "USCALED", "SSCALED", "UINT", "SINT", "", "FLOAT"};

/// A bit for each of Numbers that \p Layout comes with, from gfx10 on.
static unsigned numbersOf(StringRef Layout, const GPU &Target) {
  bool IsNew = Target.Generation >= 11;
  if (Layout.contains("11"))
    return IsNew ? 0x80 : 0xbf;
  if (Layout == "10_10_10_2" && IsNew)
    return 0x33;
  return Layout.starts_with("32")   ? 0xb0
         : Layout.starts_with("16") ? 0xbf
                                    : 0x3f;
}

static std::optional<ElementFormat> formatOf(const BufferDescriptor &Buffer,
                                             const GPU &Target) {
  unsigned Code = Buffer.LastWord >> 12 & (Target.Generation >= 11 ? 63 : 127);
  unsigned Next = 1;
  for (auto [N, Layout] : enumerate(Layouts)) {
    if (Target.Generation == 9 && Code / 8 == N + 1)
      return ElementFormat::parse(Layout, Numbers[Code % 8]);
    for (unsigned Number : Lanes(numbersOf(Layout, Target)))
      if (Target.Generation > 9 && Next++ == Code)
        return ElementFormat::parse(Layout, Numbers[Number]);
  }
  return std::nullopt;
}

static std::optional<ElementFormat> takeFormat(Instruction &I) {
  StringRef Layout = "8", Number = "UNORM";
  for (StringRef Word : split(I.take("format").value_or("").trim("[]"), ',')) {
    if (Word.consume_front("BUF_FMT_"))
      std::tie(Layout, Number) = Word.rsplit('_');
    else if (Word.consume_front("BUF_NUM_FORMAT_"))
      Number = Word;
    else if (Word.consume_front("BUF_DATA_FORMAT_"))
      Layout = Word;
    else if (!Word.empty())
      return std::nullopt;
  }
  return ElementFormat::parse(Layout, Number);
}

/// \p Choices has three bits for each register: 0, 1, or 4 and a component.
static void load(Wave &W, const Location &From, const ElementFormat &Format,
                 unsigned Choices, uint32_t *Data, size_t Count) {
  support::ulittle32_t Words[4] = {};
  From.read(W, Words, Format.bytes());
  uint32_t Values[8] = {0, Format.one(), 0, 0, 0, 0, 0, Format.one()};
  unsigned Bit = 0;
  for (auto [N, Width] : enumerate(Format.Widths)) {
    Values[4 + N] = Format.toRegister(
        extractUnsigned(Words[Bit / 32], Bit % 32, Width), Width);
    Bit += Width;
  }
  for (size_t N = 0; N != Count; ++N)
    Data[N * W.Size] = Values[Choices >> 3 * N & 7];
}

static void store(Wave &W, const Location &To, const ElementFormat &Format,
                  const uint32_t *Data, size_t Count) {
  support::ulittle32_t Words[4] = {};
  unsigned Bit = 0;
  for (auto [N, Width] : enumerate(Format.Widths)) {
    if (N < Count)
      Words[Bit / 32] |= Format.toMemory(Data[N * W.Size], Width) << Bit % 32;
    Bit += Width;
  }
  To.write(W, Words, Format.bytes());
}

static Action bindTyped(Instruction &I, const GPU &Target) {
  bool IsLoad = I.Name.contains("load"), HasFormat = I.Name.starts_with("t");
  std::optional<ElementFormat> Own = HasFormat ? takeFormat(I) : std::nullopt;
  Addressing Address(Segment::Buffer);
  Operand Data = Address.takeTransfer(I, 1, IsLoad);
  if ((HasFormat && !Own) || Target.IsGFX125)
    I.reject();
  return [=](Wave &W) {
    constexpr unsigned InOrder = 07654;
    BufferDescriptor Buffer(W, Address.Descriptor);
    std::optional<ElementFormat> Format =
        Own ? Own : formatOf(Buffer, W.Target);
    if (!Format)
      return W.fail(FaultKind::Unsupported,
                    "unsupported format in the buffer descriptor");
    uint32_t *Lanes = W.vgpr(Data);
    Address.forEachLane(W, [&](unsigned ID, const Location &At) {
      if (IsLoad)
        load(W, At, *Format, Own ? InOrder : Buffer.LastWord, Lanes + ID,
             Data.Count);
      else
        store(W, At, *Format, Lanes + ID, Data.Count);
    });
  };
}

void amdgpu_run::defineTypedBuffers(Semantics &S) {
  for (StringRef Prefix :
       {"buffer_load", "buffer_store", "tbuffer_load", "tbuffer_store"})
    for (StringRef Components : {"x", "xy", "xyz", "xyzw"})
      S.define(Prefix + "_format_" + Components, bindTyped);
}
