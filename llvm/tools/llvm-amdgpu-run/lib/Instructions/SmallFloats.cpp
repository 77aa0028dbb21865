//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Conversions to and from floats of eight bits and fewer, and their dot
/// products.
///
//===----------------------------------------------------------------------===//

#include "Instructions/ALU.h"
#include "Instructions/Elements.h"
#include "Instructions/Semantics.h"

using namespace llvm;
using namespace llvm::amdgpu_run;

namespace {
/// Any of v_cvt_[scalef32_][sr_][2x][pk[N]_]TO_FROM.
struct Conversion {
  ElementType To, From;
  unsigned Count = 1;
  Operand Dest;
  /// Two sources give the elements in turn.
  SmallVector<Operand, 2> Sources;
  std::optional<Operand> Random, Scale;
  unsigned SourceBit = 0, DestBit = 0;

  bool takeName(StringRef Name, Instruction &I, const GPU &Target);
  void takeSelections(Instruction &I);
  uint64_t convert(Wave &W, unsigned Lane, unsigned N) const;
};
} // namespace

bool Conversion::takeName(StringRef Name, Instruction &I, const GPU &Target) {
  bool IsScaled = Name.consume_front("scalef32_");
  bool IsRandom = Name.consume_front("sr_");
  bool HasTwoSources = Name.consume_front("2x");
  if (Name.consume_front("pk") && Name.consumeInteger(10, Count))
    Count = 2;
  auto [ToName, FromName] = Name.ltrim('_').split('_');
  std::optional<ElementType> Result = ElementType::parse(ToName, Target);
  std::optional<ElementType> Input = ElementType::parse(FromName, Target);
  // How several elements share the random bits is not documented.
  if (!Result || !Input || !(Result->Small || Input->Small) ||
      (IsRandom && Count > 1))
    return false;
  To = *Result;
  From = *Input;
  Dest = I.nextVector(Slot::Dst);
  Sources.push_back(I.next(Slot::Src0).typed(From.Small ? U32 : From.Type));
  if (HasTwoSources || (Count == 2 && From.bits() == 32))
    Sources.push_back(I.next(Slot::Src1).typed(From.Type));
  Count <<= HasTwoSources;
  if (IsRandom)
    Random = I.next(Slot::Src1).typed(U32);
  if (IsScaled)
    Scale = I.next(Slot(Sources.size() + IsRandom)).typed(F32);
  return true;
}

/// A few narrow elements fill a part of their register. Each GPU has its own
/// way to say which.
void Conversion::takeSelections(Instruction &I) {
  SmallVector<uint8_t, 8> Bits = I.takeList("op_sel");
  unsigned Byte = I.takeInteger("byte_sel").value_or(0);
  Bits.resize(std::max<size_t>(Bits.size(), 3));
  SourceBit = 16 * Sources[0].High;
  DestBit = 16 * Dest.High;
  if (To.Small) {
    SourceBit |= From.bits() == 16 ? 16 * Bits[0] : 0;
    bool IsByte = Count * To.bits() == 8 && Bits.size() == 4;
    DestBit |= 8 * Byte | 16 * Bits.back() | (IsByte ? 8 * Bits[2] : 0);
    return;
  }
  unsigned Width = Count * From.bits();
  unsigned Part = Byte | Bits[0] | (Width == 8 ? Bits[1] << 1 : 0);
  if (std::optional<StringRef> Field = I.take("src0_sel");
      Field && *Field != "DWORD")
    SourceBit = (Field->back() - '0') * (Field->starts_with("BYTE") ? 8 : 16);
  SourceBit |= Part * Width;
  DestBit |= Count * To.bits() == 16 ? 16 * Bits.back() : 0;
}

uint64_t Conversion::convert(Wave &W, unsigned Lane, unsigned N) const {
  const Operand &Src = Sources[N % Sources.size()];
  unsigned Bit = SourceBit + N / Sources.size() * From.bits();
  double X = From.decode(LaneBits(W, Src).get(Lane, Bit, From.bits()));
  X = Src.Abs ? std::abs(X) : X;
  X = Src.Neg ? -X : X;
  if (Scale) {
    // Only the exponent of the float counts.
    double Factor = decodeScale(LaneBits(W, *Scale).get(Lane, 23, 8));
    X = To.Small ? X / Factor : X * Factor;
  }
  if (!Random || !std::isfinite(X) || X == 0)
    return To.encode(X, W);
  // The random bits are a fraction of the last place of the result.
  unsigned Kept = 23 - To.Small->FractionBits;
  int Last =
      std::max(std::ilogb(X), 1 - To.Small->Bias) - To.Small->FractionBits;
  double Nudge = std::ldexp(LaneBits(W, *Random).get(Lane, 32 - Kept, Kept),
                            Last - int(Kept));
  return To.Small->encode(X + std::copysign(Nudge, X),
                          W.modeBit(ModeFP16Overflow), /*Truncates=*/true);
}

static Action bindConversion(Instruction &I, const GPU &Target) {
  Conversion C;
  if (!C.takeName(I.Name.drop_front(strlen("v_cvt_")), I, Target))
    return nullptr;
  C.takeSelections(I);
  if (C.Count > 32 || C.DestBit + C.Count * C.To.bits() > 32u * C.Dest.Count)
    return nullptr;
  return [=](Wave &W) {
    for (unsigned Lane : W.activeLanes()) {
      uint64_t Results[32];
      for (unsigned N = 0; N != C.Count; ++N)
        Results[N] = C.convert(W, Lane, N);
      for (unsigned N = 0; N != C.Count; ++N)
        LaneBits(W, C.Dest).set(Lane, C.DestBit + N * C.To.bits(), C.To.bits(),
                                Results[N]);
    }
  };
}

/// Bits 0 and 1 of the control tell which of the two sources are bf8.
static LaneResult dotOfBytes(Lane &L) {
  auto Element = [&](uint64_t Value, unsigned Shift, bool IsBF8) {
    return SmallFloat::parse(IsBF8 ? "bf8" : "fp8", /*IsGFX942=*/false)
        ->decode(Value >> Shift & 255);
  };
  double Sum = L.Z;
  for (unsigned Shift = 0; Shift != 32; Shift += 8)
    Sum +=
        Element(L.A, Shift, L.Control & 1) * Element(L.B, Shift, L.Control & 2);
  return Sum;
}

static Action bindDot(Instruction &I, const GPU &Target) {
  VectorStep Step({dotOfBytes, F32, {U32, U32, F32}}, I, Target);
  Step.Control = I.Name.contains("_bf8_") + 2 * I.Name.ends_with("bf8");
  return makeAction(Step);
}

void amdgpu_run::defineSmallFloats(Semantics &S) {
  S.defineFamily("v_cvt_", bindConversion);
  S.define("v_dot4_f32_fp8_fp8 v_dot4_f32_fp8_bf8 v_dot4_f32_bf8_fp8 "
           "v_dot4_f32_bf8_bf8",
           bindDot);
}
