//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Floating-point instructions, scalar, vector and packed. Where the hardware
/// approximates (reciprocals, roots, exponentials and trigonometry), these give
/// the rounded exact result, which is within its stated error.
///
//===----------------------------------------------------------------------===//

#include "Instructions/Semantics.h"
#include <limits>

using namespace llvm;
using namespace llvm::amdgpu_run;

static constexpr StringLiteral Floats = "f16 bf16 f32 f64";
static constexpr double Infinity = std::numeric_limits<double>::infinity();
static constexpr double NaN = std::numeric_limits<double>::quiet_NaN();

/// The product under the DirectX 9 rule that zero times anything is zero.
static double legacyProduct(const Lane &L) {
  return L.X == 0 || L.Y == 0 ? 0 : L.X * L.Y;
}

/// The product for lighting: the lowest float, unless Y and Z allow light.
static LaneResult multiplyForLighting(Lane &L) {
  constexpr double Lowest = std::numeric_limits<float>::lowest();
  return L.Y > Lowest && L.Z > 0 ? legacyProduct(L) : Lowest;
}

static void defineArithmetic(Semantics &S) {
  S.define("v_mullit_#", "f32", "#=#,#,#", multiplyForLighting);
  S.define("v_add_# v_pk_add_# s_add_#", Floats, "#=#,#",
           LANE(L.FP.add(L.X, L.Y)));
  S.define("v_sub_# s_sub_#", Floats, "#=#,#", LANE(L.FP.add(L.X, -L.Y)));
  S.define("v_subrev_#", Floats, "#=#,#", LANE(L.FP.add(L.Y, -L.X)));
  S.define("v_mul_# v_pk_mul_# s_mul_#", Floats, "#=#,#",
           LANE(L.FP.mul(L.X, L.Y)));

  LaneFunction Fused = LANE(L.FP.fma(L.X, L.Y, L.Z));
  S.define("v_fma_# v_pk_fma_# v_fmaak_# v_fmamk_# s_fmaak_# s_fmamk_#", Floats,
           "#=#,#,#", Fused, KeepsHalf);
  S.define("v_fmac_# v_pk_fmac_# s_fmac_#", Floats, "#=#,#,#", Fused,
           Accumulates);
  S.define("v_fma_legacy_#", "f16", "#=#,#,#", Fused);

  LaneFunction Unfused = LANE(L.FP.add(L.FP.round(L.X * L.Y), L.Z));
  S.define("v_mad_# v_madak_# v_madmk_#", "f16 f32", "#=#,#,#", Unfused,
           Flushes | KeepsHalf);
  S.define("v_mac_#", "f16 f32", "#=#,#,#", Unfused,
           Flushes | KeepsHalf | Accumulates);
  S.define("v_mad_legacy_#", "f16", "#=#,#,#", Unfused, Flushes);

  LaneFunction LegacyFused = LANE(L.FP.add(legacyProduct(L), L.Z));
  LaneFunction LegacyUnfused =
      LANE(L.FP.add(L.FP.round(legacyProduct(L)), L.Z));
  S.define("v_mul_legacy_# v_mul_dx9_zero_#", "f32", "#=#,#",
           LANE(legacyProduct(L)));
  S.define("v_fma_legacy_# v_fma_dx9_zero_#", "f32", "#=#,#,#", LegacyFused);
  S.define("v_fmac_legacy_# v_fmac_dx9_zero_#", "f32", "#=#,#,#", LegacyFused,
           Accumulates);
  S.define("v_mad_legacy_#", "f32", "#=#,#,#", LegacyUnfused, Flushes);
  S.define("v_mac_legacy_#", "f32", "#=#,#,#", LegacyUnfused,
           Flushes | Accumulates);
}

/// In IEEE mode a signaling NaN is not ignored, but made quiet.
static double lesser(const Lane &L, double X, double Y) {
  if ((isSignaling(X) || isSignaling(Y)) && L.W.isIEEE())
    return X + Y;
  return minNumber(X, Y);
}

static double greater(const Lane &L, double X, double Y) {
  return -lesser(L, -X, -Y);
}

static double minimum(double X, double Y) {
  return std::isunordered(X, Y) ? X + Y : minNumber(X, Y);
}

static double maximum(double X, double Y) { return -minimum(-X, -Y); }

static LaneResult median(Lane &L) {
  if (std::isunordered(L.X, L.Y) || std::isnan(L.Z))
    return lesser(L, lesser(L, L.X, L.Y), L.Z);
  return maxNumber(minNumber(L.X, L.Y), minNumber(maxNumber(L.X, L.Y), L.Z));
}

static void defineMinMax(Semantics &S) {
  auto Define = [&](StringRef Name, StringRef Signature, LaneFunction Function,
                    unsigned Traits = KeepsHalf) {
    for (StringRef Unit : {"v_", "v_pk_", "s_"})
      for (StringRef Suffix : {"_#", "_num_#"})
        S.define(Unit + Name + Suffix, Floats, Signature, Function, Traits);
  };
  Define("min", "#=#,#", LANE(lesser(L, L.X, L.Y)), 0);
  Define("max", "#=#,#", LANE(greater(L, L.X, L.Y)), 0);
  Define("min3", "#=#,#,#", LANE(lesser(L, lesser(L, L.X, L.Y), L.Z)));
  Define("max3", "#=#,#,#", LANE(greater(L, greater(L, L.X, L.Y), L.Z)));
  Define("minmax", "#=#,#,#", LANE(greater(L, lesser(L, L.X, L.Y), L.Z)));
  Define("maxmin", "#=#,#,#", LANE(lesser(L, greater(L, L.X, L.Y), L.Z)));
  Define("med3", "#=#,#,#", median);
  Define("minimum", "#=#,#", LANE(minimum(L.X, L.Y)));
  Define("maximum", "#=#,#", LANE(maximum(L.X, L.Y)));
  Define("minimum3", "#=#,#,#", LANE(minimum(minimum(L.X, L.Y), L.Z)));
  Define("maximum3", "#=#,#,#", LANE(maximum(maximum(L.X, L.Y), L.Z)));
  Define("minimummaximum", "#=#,#,#", LANE(maximum(minimum(L.X, L.Y), L.Z)));
  Define("maximumminimum", "#=#,#,#", LANE(minimum(maximum(L.X, L.Y), L.Z)));
}

static LaneResult fraction(Lane &L) {
  double BelowOne = L.FP.decode(L.FP.encode(1) - 1);
  double Fraction = L.FP.add(L.X, -std::floor(L.X));
  return Fraction > BelowOne ? BelowOne : Fraction;
}

static LaneResult frexpMantissa(Lane &L) {
  int Exponent;
  return std::frexp(L.X, &Exponent);
}

static LaneResult frexpExponent(Lane &L) {
  return std::isfinite(L.X) && L.X != 0 ? std::ilogb(L.X) + 1 : 0;
}

static void defineRounding(Semantics &S) {
  S.define("v_floor_# s_floor_#", Floats, "#=#", LANE(std::floor(L.X)));
  S.define("v_ceil_# s_ceil_#", Floats, "#=#", LANE(std::ceil(L.X)));
  S.define("v_trunc_# s_trunc_#", Floats, "#=#", LANE(std::trunc(L.X)));
  S.define("v_rndne_# s_rndne_#", Floats, "#=#", LANE(std::nearbyint(L.X)));
  S.define("v_fract_#", Floats, "#=#", fraction);
  S.define("v_frexp_mant_#", Floats, "#=#", frexpMantissa);
  S.define("v_frexp_exp_i16_#", "f16", "i16=#", frexpExponent);
  S.define("v_frexp_exp_i32_#", "f32 f64", "i32=#", frexpExponent);
  LaneFunction Scale = LANE(L.FP.ldexp(L.X, L.B));
  S.define("v_ldexp_#", "f16", "#=#,i16", Scale);
  S.define("v_ldexp_#", "f32 f64", "#=#,i32", Scale);
}

/// The sine of \p Turns whole turns, which is exact at every quarter.
static double sineOfTurns(double Turns) {
  double X = std::remainder(Turns, 1);
  if (std::abs(X) > 0.25)
    X = std::copysign(0.5, X) - X;
  return std::sin(2 * numbers::pi * X);
}

/// The exponent field that \p X has in \p Type.
static int biasedExponent(double X, DataType Type) {
  return (FloatMode{Type}.encode(X) & Type.infinity()) >> Type.fractionBits();
}

/// Gives 53 bits of 2/pi for the range reduction of a large argument.
static LaneResult trigPreop(Lane &L) {
  static constexpr uint64_t TwoOverPi[] = {
      0xa2f9836e4e441529, 0xfc2757d1f534ddc0, 0xdb6295993c439041,
      0xfe5163abdebbc561, 0xb7246e3a424dd2e0, 0x06492eea09d1921c,
      0xfe1deb1cb129a73e, 0xe88235f52ebb4484, 0xe99c7026b45f7e41,
      0x3991d639835339f4, 0x9c845f8bbdf9283b, 0x1ff897ffde05980f,
      0xef2f118b5a0a6d1f, 0x6d367ecf27cb09b7, 0x4f463f669e5fea2d,
      0x7527bac7ebe5f17b, 0x3d0739f78a5292ea, 0x6bfb5fb11f8d5d08,
      0x56033046fc7b6bab};
  int Exponent = biasedExponent(L.X, F64);
  int Start = int(L.B & 31) * 53 + std::max(Exponent - 1077, 0);
  uint64_t Segment = 0;
  // The hardware's table ends after 1201 bits.
  for (int Bit = Start; Bit != Start + 53; ++Bit)
    Segment = Segment << 1 |
              (Bit < 1201 ? TwoOverPi[Bit / 64] >> (63 - Bit % 64) & 1 : 0);
  return std::ldexp(Segment, (Exponent >= 1968 ? 128 : 0) - 53 - Start);
}

static void defineTranscendentals(Semantics &S) {
  auto Define = [&](StringRef Name, LaneFunction Function) {
    S.define("v_" + Name + "_# v_s_" + Name + "_#", Floats, "#=#", Function,
             FlushesSingle);
  };
  Define("rcp", LANE(1 / L.X));
  Define("rcp_iflag", LANE(1 / L.X));
  Define("sqrt", LANE(std::sqrt(L.X)));
  Define("rsq", LANE(1 / std::sqrt(L.X)));
  Define("exp", LANE(std::exp2(L.X)));
  Define("log", LANE(std::log2(L.X)));
  S.define("v_tanh_#", Floats, "#=#", LANE(std::tanh(L.X)));
  S.define("v_sin_#", Floats, "#=#", LANE(sineOfTurns(L.X)));
  S.define("v_cos_#", Floats, "#=#",
           LANE(sineOfTurns(0.25 - std::abs(std::remainder(L.X, 1)))));
  S.define("v_trig_preop_#", "f64", "#=#,u32", trigPreop);
}

/// The power of two by which division keeps clear of the ends of the range.
static int divisionScale(const Lane &L) { return L.bits() == 64 ? 128 : 64; }

/// Scales X, which is the denominator Y or the numerator Z. The flag tells
/// v_div_fmas that only one of the two is scaled, and so the quotient too.
static LaneResult scaleForDivision(Lane &L) {
  DataType Type = L.FP.Type;
  double Smallest = std::ldexp(1, 1 - Type.bias());
  double Up = std::ldexp(L.X, divisionScale(L));
  double Down = std::ldexp(L.X, -divisionScale(L));
  int NumeratorExponent = biasedExponent(L.Z, Type);
  int Distance = NumeratorExponent - biasedExponent(L.Y, Type);
  int Far = L.bits() == 64 ? 768 : 96;
  L.Flag = L.Y == 0;
  if (L.Y == 0 || L.Z == 0)
    return NaN;
  if (Distance >= Far) {
    L.Flag = true;
    return L.X == L.Y ? Up : L.X;
  }
  if (std::abs(L.Y) < Smallest)
    return Up;
  L.Flag = Distance <= -Far;
  if (std::abs(1 / L.Y) < Smallest)
    return !L.Flag || L.X == L.Y ? Down : L.X;
  if (L.Flag)
    return L.X == L.Z ? Up : L.X;
  return NumeratorExponent <= (L.bits() == 64 ? 53 : 23) ? Up : L.X;
}

/// The last step of a division, which undoes the scaling of the quotient Z.
static LaneResult fmaAndScale(Lane &L) {
  int Scale = std::abs(L.Z) >= 2 ? divisionScale(L) : -divisionScale(L);
  return L.FP.scaledFMA(L.X, L.Y, L.Z, L.Flag ? Scale : 0);
}

/// Gives the quotient X of Z and Y its sign, and handles the special cases.
static LaneResult fixUpDivision(Lane &L) {
  DataType Type = L.FP.Type;
  if (std::isunordered(L.Y, L.Z))
    return std::isnan(L.Z) ? L.Z : L.Y;
  if ((L.Y == 0 && L.Z == 0) || (std::isinf(L.Y) && std::isinf(L.Z)))
    return -NaN;
  double Sign = std::signbit(L.Y) == std::signbit(L.Z) ? 1 : -1;
  if (L.Y == 0 || std::isinf(L.Z))
    return Sign * Infinity;
  if (std::isinf(L.Y) || L.Z == 0 ||
      biasedExponent(L.Y, Type) - biasedExponent(L.Z, Type) >
          Type.bias() + Type.fractionBits())
    return Sign * 0;
  // Finite sources give a NaN only if the iteration overflowed.
  return Sign * (std::isnan(L.X) ? Infinity : std::abs(L.X));
}

static void defineDivision(Semantics &S) {
  S.define("v_div_scale_#", "f32 f64", "#,mask=#,#,#", scaleForDivision);
  S.define("v_div_fmas_#", "f32 f64", "#=#,#,#,mask", fmaAndScale,
           KeepsDenormals);
  S.define("v_div_fixup_#", Floats, "#=#,#,#", fixUpDivision, KeepsHalf);
  S.define("v_div_fixup_legacy_#", "f16", "#=#,#,#", fixUpDivision);
}

/// Truncates and saturates \p X to the result's type. A NaN gives zero.
static int64_t toInteger(const Lane &L, double X) {
  if (std::isnan(X))
    return 0;
  if (L.FP.Type.Kind == DataType::Signed)
    return std::clamp<double>(X, minIntN(L.bits()), maxIntN(L.bits()));
  return std::clamp<double>(X, 0, maxUIntN(L.bits()));
}

/// Maps the range up to one onto the range of the result's type.
static LaneResult normalize(Lane &L) {
  double Max = toInteger(L, Infinity);
  return toInteger(L, std::nearbyint(std::clamp(L.X, -1.0, 1.0) * Max));
}

static LaneResult packTowardZero(Lane &L) {
  FloatMode Mode = L.W.floatMode(F16);
  Mode.Rounding = RoundingMode::TowardZero;
  return Mode.encode(L.X) | Mode.encode(L.Y) << 16;
}

static LaneResult insertByte(Lane &L) {
  unsigned Shift = 8 * (L.B & 3);
  uint64_t Byte = std::min<int64_t>(toInteger(L, std::nearbyint(L.X)), 255);
  return (L.C & ~(uint64_t(255) << Shift)) | Byte << Shift;
}

static void defineConversions(Semantics &S) {
  LaneFunction Same = LANE(L.X);
  S.define("v_cvt_f32_# s_cvt_f32_#", "f16 bf16", "f32=#", Same);
  S.define("v_cvt_f32_#", "f64", "f32=#", Same, RoundsAsDouble);
  S.define("v_cvt_#_f32 s_cvt_#_f32", "f16 f64", "#=f32", Same);
  S.define("v_cvt_pk_#_f32", "f16 bf16", "#=f32,f32", Same,
           PacksSources | RoundsToNearest);
  S.define("v_cvt_pkrtz_#_f32 v_cvt_pk_rtz_#_f32", "f16", "#=f32,f32", Same,
           PacksSources | RoundsToZero);
  S.define("s_cvt_hi_f32_f16", "b32", "f32=#",
           LANE(L.W.floatMode(F16).decode(L.A >> 16)));
  S.define("s_cvt_pk_rtz_f16_#", "f32", "b32=#,#", packTowardZero);

  LaneFunction FromInteger = LANE(double(int64_t(L.A)));
  S.define("v_cvt_f16_#", "u16 i16", "f16=#", FromInteger);
  S.define("v_cvt_f32_# s_cvt_f32_#", "u32 i32", "f32=#", FromInteger);
  S.define("v_cvt_f64_#", "u32 i32", "f64=#", FromInteger);
  S.define("v_cvt_#_ubyte0", "f32", "#=u8", FromInteger);
  S.define("v_cvt_#_ubyte1", "f32", "#=u32", LANE(double(L.A >> 8 & 255)));
  S.define("v_cvt_#_ubyte2", "f32", "#=u32", LANE(double(L.A >> 16 & 255)));
  S.define("v_cvt_#_ubyte3", "f32", "#=u32", LANE(double(L.A >> 24)));
  S.define("v_cvt_off_f32_#", "i4", "f32=#", LANE(int64_t(L.A) / 16.0));

  LaneFunction ToInteger = LANE(toInteger(L, L.X));
  S.define("v_cvt_#_f16", "u16 i16", "#=f16", ToInteger);
  S.define("v_cvt_#_f32 s_cvt_#_f32", "u32 i32", "#=f32", ToInteger);
  S.define("v_cvt_#_f64", "u32 i32", "#=f64", ToInteger);
  S.define("v_cvt_pk_#_f32", "u16 i16", "#=f32,f32", ToInteger, PacksSources);
  S.define("v_cvt_flr_#_f32 v_cvt_floor_#_f32", "i32", "#=f32",
           LANE(toInteger(L, std::floor(L.X))));
  S.define("v_cvt_rpi_#_f32 v_cvt_nearest_#_f32", "i32", "#=f32",
           LANE(toInteger(L, std::floor(L.X + 0.5))));
  S.define("v_cvt_norm_#_f16", "u16 i16", "#=f16", normalize);
  S.define("v_cvt_pknorm_#_f16 v_cvt_pk_norm_#_f16", "u16 i16", "#=f16,f16",
           normalize, PacksSources);
  S.define("v_cvt_pknorm_#_f32 v_cvt_pk_norm_#_f32", "u16 i16", "#=f32,f32",
           normalize, PacksSources);
  S.define("v_cvt_pk_u8_#", "f32", "u32=#,u32,u32", insertByte);
}

void amdgpu_run::defineFloat(Semantics &S) {
  defineArithmetic(S);
  defineMinMax(S);
  defineRounding(S);
  defineTranscendentals(S);
  defineDivision(S);
  defineConversions(S);
}
