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

#include "Numeric.h"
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

void FloatMode::decodeAll(MutableArrayRef<uint64_t> Values) const {
  if (Type.Bits == 64 && !FlushInputs)
    return;
  // The host converts ordinary floats faster.
  bool Single = Type.isSingle();
  for (uint64_t &V : Values) {
    float Narrow = bit_cast<float>(uint32_t(V));
    V = bit_cast<uint64_t>(Single && std::isnormal(Narrow) ? Narrow
                                                           : decode(V));
  }
}

void FloatMode::encodeAll(MutableArrayRef<uint64_t> Values) const {
  bool Single = Type.isSingle() && Rounding == RoundingMode::NearestTiesToEven;
  for (uint64_t &V : Values) {
    double X = bit_cast<double>(V);
    float Narrow = X;
    V = Single && std::isnormal(Narrow) ? bit_cast<uint32_t>(Narrow)
                                        : encode(X);
  }
}

double FloatMode::add(double X, double Y) const {
  if (Type.Bits == 64) {
    if (Rounding == RoundingMode::NearestTiesToEven)
      return X + Y;
    APFloat Sum(X);
    Sum.add(APFloat(Y), Rounding);
    return Sum.convertToDouble();
  }

  double Sum = X + Y;
  if (Sum == 0 && Rounding == RoundingMode::TowardNegative)
    return -(-X - Y);
  // Round an inexact sum to odd, so that rounding it again does no harm.
  double PartOfY = Sum - X;
  double Lost = (X - (Sum - PartOfY)) + (Y - PartOfY);
  if (Lost == 0 || !std::isfinite(Sum))
    return Sum;
  return bit_cast<double>(
      (bit_cast<uint64_t>(Sum) - ((Lost < 0) != (Sum < 0))) | 1);
}

double FloatMode::mul(double X, double Y) const {
  // The product of two narrower values is exact.
  if (Type.Bits != 64 || Rounding == RoundingMode::NearestTiesToEven)
    return X * Y;
  APFloat Product(X);
  Product.multiply(APFloat(Y), Rounding);
  return Product.convertToDouble();
}

double FloatMode::fma(double X, double Y, double Z, int Scale) const {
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
