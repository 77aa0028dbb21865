//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The data types of operands, and floating-point arithmetic on them. A value
/// of any floating-point type is held as a double and is rounded once, when it
/// is encoded.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_AMDGPU_RUN_NUMERIC_NUMERIC_H
#define LLVM_TOOLS_LLVM_AMDGPU_RUN_NUMERIC_NUMERIC_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/FloatingPointMode.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/ADT/bit.h"
#include "llvm/Support/MathExtras.h"
#include <cmath>
#include <optional>

namespace llvm::amdgpu_run {

/// A type as mnemonics spell it: b32, u24, i16, f64 or bf16.
struct DataType {
  enum KindTy : uint8_t { Unsigned, Signed, Float, BFloat };
  KindTy Kind = Unsigned;
  uint8_t Bits = 32;

  static std::optional<DataType> parse(StringRef Name);

  bool isFloat() const { return Kind == Float || Kind == BFloat; }
  bool isSingle() const { return Kind == Float && Bits == 32; }
  uint64_t mask() const { return ~uint64_t(0) >> (64 - Bits); }
  uint64_t signBit() const { return uint64_t(1) << (Bits - 1); }

  /// The number of stored fraction bits of a floating-point type.
  int fractionBits() const {
    if (Bits == 16)
      return Kind == BFloat ? 7 : 10;
    return Bits == 32 ? 23 : 52;
  }
  int bias() const { return (1 << (Bits - fractionBits() - 2)) - 1; }
  /// The encoding of infinity, which is also the mask of the exponent.
  uint64_t infinity() const {
    return uint64_t(2 * bias() + 1) << fractionBits();
  }
  /// Replaces a denormal encoding by a zero of the same sign.
  uint64_t flush(uint64_t Raw) const {
    return Raw & infinity() ? Raw : Raw & signBit();
  }
};

inline constexpr DataType U16{DataType::Unsigned, 16};
inline constexpr DataType U32{DataType::Unsigned, 32};
inline constexpr DataType U64{DataType::Unsigned, 64};
inline constexpr DataType I64{DataType::Signed, 64};
inline constexpr DataType BF16{DataType::BFloat, 16};
inline constexpr DataType F16{DataType::Float, 16};
inline constexpr DataType F32{DataType::Float, 32};
inline constexpr DataType F64{DataType::Float, 64};

/// Adds, and makes the last bit of an inexact sum one, so that rounding it
/// again to a narrower type does no harm.
inline double addToOdd(double X, double Y) {
  double Sum = X + Y, PartOfY = Sum - X;
  double Lost = (X - (Sum - PartOfY)) + (Y - PartOfY);
  uint64_t Bits = bit_cast<uint64_t>(Sum), Inexact = std::abs(Lost) > 0;
  uint64_t TooFar = Inexact & (Bits ^ bit_cast<uint64_t>(Lost)) >> 63;
  return bit_cast<double>((Bits - TooFar) | Inexact);
}

/// What MODE says about one floating-point type.
struct FloatMode {
  DataType Type = F32;
  RoundingMode Rounding = RoundingMode::NearestTiesToEven;
  bool FlushInputs = false;
  bool FlushResults = false;
  /// Whether overflow gives the largest finite value in place of infinity.
  bool SaturateOverflow = false;

  /// Gives the exact value of an encoding. A signaling NaN stays signaling.
  double decode(uint64_t Raw) const;
  /// Rounds \p X to the type. A NaN becomes quiet.
  uint64_t encode(double X) const;
  /// The same for many values in place, with each double held as its bits.
  /// @{
  void decodeAll(MutableArrayRef<uint64_t> Values) const;
  void encodeAll(MutableArrayRef<uint64_t> Values) const;
  /// @}
  double round(double X) const { return decode(encode(X)); }

  /// These give a value for which encode() is the correctly rounded result.
  /// @{
  double add(double X, double Y) const {
    if (Rounding != RoundingMode::NearestTiesToEven)
      return addDirected(X, Y);
    return Type.Bits == 64 ? X + Y : addToOdd(X, Y);
  }
  double mul(double X, double Y) const {
    // The product of two narrower values is exact.
    if (Type.Bits != 64 || Rounding == RoundingMode::NearestTiesToEven)
      return X * Y;
    return mulDirected(X, Y);
  }
  double fma(double X, double Y, double Z) const {
    return Type.Bits == 64 ? scaledFMA(X, Y, Z, 0) : add(X * Y, Z);
  }
  /// (X * Y + Z) * 2^Scale.
  double scaledFMA(double X, double Y, double Z, int Scale) const;
  double ldexp(double X, int64_t Exponent) const;
  /// @}

private:
  double addDirected(double X, double Y) const;
  double mulDirected(double X, double Y) const;
};

inline bool isSignaling(double X) {
  return std::isnan(X) && !(bit_cast<uint64_t>(X) >> 51 & 1);
}

/// The lesser or greater value, where -0 is below +0 and a NaN is ignored.
/// @{
double minNumber(double X, double Y);
double maxNumber(double X, double Y);
/// @}

} // namespace llvm::amdgpu_run

#endif // LLVM_TOOLS_LLVM_AMDGPU_RUN_NUMERIC_NUMERIC_H
