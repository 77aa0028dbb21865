//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Conversions and correctly rounded arithmetic in each rounding mode.
///
//===----------------------------------------------------------------------===//

#include "Numeric/Numeric.h"
#include "llvm/ADT/APFloat.h"
#include <algorithm>

using namespace llvm;
using namespace llvm::amdgpu_run;

std::optional<DataType> DataType::parse(StringRef Name) {
  if (Name == "bf16")
    return BF16;
  unsigned Bits;
  if (Name.empty() || Name.drop_front().getAsInteger(10, Bits) || !Bits ||
      Bits > 64)
    return std::nullopt;
  switch (Name.front()) {
  case 'b':
  case 'u':
    return DataType{Unsigned, uint8_t(Bits)};
  case 'i':
    return DataType{Signed, uint8_t(Bits)};
  case 'f':
    return DataType{Float, uint8_t(Bits)};
  default:
    return std::nullopt;
  }
}

static double powerOfTwo(int Exponent) {
  return bit_cast<double>(uint64_t(Exponent + 1023) << 52);
}

double FloatMode::decode(uint64_t Raw) const {
  if (FlushInputs)
    Raw = Type.flush(Raw);
  if (Type.Bits == 64)
    return bit_cast<double>(Raw);

  int FractionBits = Type.fractionBits();
  uint64_t Magnitude = Raw & (Type.signBit() - 1);
  uint64_t Wide = Magnitude << (52 - FractionBits);
  if (Magnitude >= Type.infinity())
    Wide |= F64.infinity();
  else if (Magnitude >> FractionBits)
    Wide += uint64_t(1023 - Type.bias()) << 52;
  else
    Wide = bit_cast<uint64_t>(int32_t(Magnitude) *
                              powerOfTwo(1 - Type.bias() - FractionBits));
  return bit_cast<double>(Wide | (Raw & Type.signBit()) << (64 - Type.Bits));
}

/// Rounds a finite double to a narrower type and gives the bits below the sign.
static uint64_t narrow(uint64_t Wide, const FloatMode &Mode) {
  DataType Type = Mode.Type;
  uint64_t Significand = Wide & maskTrailingOnes<uint64_t>(52);
  if (Wide & F64.infinity())
    Significand |= uint64_t(1) << 52;
  int Exponent = int(Wide >> 52 & 0x7ff) - 1023 + Type.bias();
  int Dropped =
      std::min(52 - Type.fractionBits() + std::max(1 - Exponent, 0), 63);
  uint64_t Result =
      (Significand >> Dropped) +
      (uint64_t(std::max(Exponent - 1, 0)) << Type.fractionBits());
  uint64_t Rest = Significand & ((uint64_t(1) << Dropped) - 1);

  bool Nearest = Mode.Rounding == RoundingMode::NearestTiesToEven;
  bool Away = Mode.Rounding == (Wide >> 63 ? RoundingMode::TowardNegative
                                           : RoundingMode::TowardPositive);
  if (Nearest)
    Result += Rest + (Result & 1) > uint64_t(1) << (Dropped - 1);
  else
    Result += Away && Rest;
  bool Finite = Mode.SaturateOverflow || !(Nearest || Away);
  return std::min(Result, Type.infinity() - Finite);
}

uint64_t FloatMode::encode(double X) const {
  uint64_t Wide = bit_cast<uint64_t>(X);
  uint64_t Result = Wide >> 63 << (Type.Bits - 1);
  int FractionBits = Type.fractionBits();
  if (std::isnan(X))
    return Result | Type.infinity() | uint64_t(1) << (FractionBits - 1) |
           (Wide & maskTrailingOnes<uint64_t>(52)) >> (52 - FractionBits);
  if (Type.Bits == 64)
    Result = Wide;
  else
    Result |= std::isinf(X) ? Type.infinity() : narrow(Wide, *this);
  return FlushResults ? Type.flush(Result) : Result;
}

// The loops over all lanes have no branches, so that the host vectorizes them.

void FloatMode::decodeAll(MutableArrayRef<uint64_t> Values) const {
  const DataType T = Type;
  if (FlushInputs)
    for (uint64_t &V : Values)
      V = T.flush(V);
  if (T.Bits == 64)
    return;

  // Only an infinity or a NaN carries into the sign.
  uint64_t Sign = T.signBit(), Carries = 0;
  for (uint64_t V : Values)
    Carries |= (V & ~Sign) + (uint64_t(1) << T.fractionBits());
  if (Carries & Sign) {
    for (uint64_t &V : Values)
      V = bit_cast<uint64_t>(decode(V));
    return;
  }
  double Rebias = powerOfTwo(1023 - T.bias());
  for (uint64_t &V : Values) {
    uint64_t Moved =
        (V & ~Sign) << (52 - T.fractionBits()) | (V & Sign) << (64 - T.Bits);
    V = bit_cast<uint64_t>(bit_cast<double>(Moved) * Rebias);
  }
}

void FloatMode::encodeAll(MutableArrayRef<uint64_t> Values) const {
  const DataType T = Type;
  uint64_t Sign = F64.signBit();
  uint64_t Least = bit_cast<uint64_t>(powerOfTwo(1 - T.bias()));
  uint64_t Greatest = bit_cast<uint64_t>(decode(T.infinity() - 1));
  // The sign is set if some value is neither zero nor in the normal range.
  uint64_t Unusual = 0;
  for (uint64_t V : Values) {
    uint64_t Magnitude = V & ~Sign;
    Unusual |= -Magnitude & ((Magnitude - Least) | (Greatest - Magnitude));
  }
  if (Unusual & Sign || Rounding != RoundingMode::NearestTiesToEven) {
    for (uint64_t &V : Values)
      V = encode(bit_cast<double>(V));
    return;
  }
  if (T.Bits == 64)
    return;

  unsigned Dropped = 52 - T.fractionBits();
  uint64_t Rebias = uint64_t(1023 - T.bias()) << 52;
  uint64_t BelowHalf = maskTrailingOnes<uint64_t>(Dropped - 1);
  for (uint64_t &V : Values) {
    uint64_t Magnitude = V & ~Sign, NotZero = -(-Magnitude >> 63);
    uint64_t Rounded = Magnitude - Rebias + BelowHalf + (V >> Dropped & 1);
    V = (Rounded >> Dropped & NotZero) | (V & Sign) >> (64 - T.Bits);
  }
}

double FloatMode::addDirected(double X, double Y) const {
  if (Type.Bits != 64)
    return Rounding == RoundingMode::TowardNegative && X == -Y
               ? -addToOdd(-X, -Y)
               : addToOdd(X, Y);
  APFloat Sum(X);
  Sum.add(APFloat(Y), Rounding);
  return Sum.convertToDouble();
}

double FloatMode::mulDirected(double X, double Y) const {
  APFloat Product(X);
  Product.multiply(APFloat(Y), Rounding);
  return Product.convertToDouble();
}

double FloatMode::scaledFMA(double X, double Y, double Z, int Scale) const {
  if (Type.Bits != 64)
    return add(X * Y, Z) * powerOfTwo(Scale);
  if (!Scale && Rounding == RoundingMode::NearestTiesToEven)
    return std::fma(X, Y, Z);
  if (!Scale) {
    APFloat Result(X);
    Result.fusedMultiplyAdd(APFloat(Y), APFloat(Z), Rounding);
    return Result.convertToDouble();
  }

  // Scaling may reach the denormals, so round to odd in a wider type first.
  bool LosesInfo;
  auto Widen = [&](double Value) {
    APFloat Wide(Value);
    Wide.convert(APFloat::IEEEquad(), Rounding, &LosesInfo);
    return Wide;
  };
  APFloat Result = Widen(X);
  if (Result.fusedMultiplyAdd(Widen(Y), Widen(Z), RoundingMode::TowardZero) &
      APFloat::opInexact)
    Result = APFloat(APFloat::IEEEquad(), Result.bitcastToAPInt() | 1);
  Result = scalbn(Result, Scale, Rounding);
  Result.convert(APFloat::IEEEdouble(), Rounding, &LosesInfo);
  return Result.convertToDouble();
}

double FloatMode::ldexp(double X, int64_t Exponent) const {
  if (Type.Bits != 64)
    return X * powerOfTwo(std::clamp<int64_t>(Exponent, -500, 500));
  if (Rounding == RoundingMode::NearestTiesToEven)
    return std::ldexp(X, Exponent);
  return scalbn(APFloat(X), Exponent, Rounding).convertToDouble();
}

double amdgpu_run::minNumber(double X, double Y) {
  if (std::isnan(X))
    return Y;
  return Y < X || (X == Y && std::signbit(Y)) ? Y : X;
}

double amdgpu_run::maxNumber(double X, double Y) { return -minNumber(-X, -Y); }
