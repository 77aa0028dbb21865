//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Integer instructions of the vector ALU.
///
//===----------------------------------------------------------------------===//

#include "Instructions/ALU.h"
#include "Numeric/Bits.h"

using namespace llvm;
using namespace llvm::amdgpu_run;

/// Compares values of any integer type but u64.
static int64_t least(int64_t A, int64_t B) { return std::min(A, B); }
static int64_t most(int64_t A, int64_t B) { return std::max(A, B); }

static uint64_t carry(Lane &L, uint64_t Result) {
  L.Flag = Hi_32(Result);
  return Result;
}

static LaneResult madUnsigned64(Lane &L) {
  uint64_t Sum = L.A * L.B + L.C;
  L.Flag = Sum < L.C;
  return Sum;
}

/// The flag is bit 64 of the exact sum.
static LaneResult madSigned64(Lane &L) {
  int64_t Sum;
  bool Overflow = AddOverflow<int64_t>(L.A * L.B, L.C, Sum);
  L.Flag = (Sum < 0) != Overflow;
  return Sum;
}

static void defineArithmetic(Semantics &S) {
  S.define("v_add_# v_add_nc_# v_pk_add_# s_add_nc_#", "u16 u32 i32 u64",
           "#=#,#", LANE(L.A + L.B));
  S.define("v_sub_# v_sub_nc_# v_pk_sub_# s_sub_nc_#", "u16 u32 i32 u64",
           "#=#,#", LANE(L.A - L.B));
  S.define("v_add_# v_add_nc_# v_pk_add_#", "i16", "#=#,#", LANE(L.A + L.B),
           KeepsHalf);
  S.define("v_sub_# v_sub_nc_# v_pk_sub_#", "i16", "#=#,#", LANE(L.A - L.B),
           KeepsHalf);
  S.define("v_subrev_# v_subrev_nc_#", "u16 u32", "#=#,#", LANE(L.B - L.A));
  S.define("v_add3_#", "u32", "#=#,#,#", LANE(L.A + L.B + L.C));

  S.define("v_add_co_#", "u32", "#,mask=#,#", LANE(carry(L, L.A + L.B)));
  S.define("v_sub_co_#", "u32", "#,mask=#,#", LANE(carry(L, L.A - L.B)));
  S.define("v_subrev_co_#", "u32", "#,mask=#,#", LANE(carry(L, L.B - L.A)));
  S.define("v_addc_co_# v_add_co_ci_#", "u32", "#,mask=#,#,mask",
           LANE(carry(L, L.A + L.B + L.Flag)));
  S.define("v_subb_co_# v_sub_co_ci_#", "u32", "#,mask=#,#,mask",
           LANE(carry(L, L.A - L.B - L.Flag)));
  S.define("v_subbrev_co_# v_subrev_co_ci_#", "u32", "#,mask=#,#,mask",
           LANE(carry(L, L.B - L.A - L.Flag)));

  LaneFunction Mul = LANE(L.A * L.B), MulHigh = LANE(L.A * L.B >> 32);
  S.define("v_mul_lo_# v_pk_mul_lo_# v_mul_# s_mul_#", "u16 u32 i32 u64",
           "#=#,#", Mul);
  S.define("v_mul_hi_# s_mul_hi_#", "u32 i32", "#=#,#", MulHigh);
  S.define("v_mul_u32_#", "u24", "u32=#,#", Mul);
  S.define("v_mul_i32_#", "i24", "i32=#,#", Mul);
  S.define("v_mul_hi_u32_#", "u24", "u32=#,#", MulHigh);
  S.define("v_mul_hi_i32_#", "i24", "i32=#,#", MulHigh);

  LaneFunction Mad = LANE(L.A * L.B + L.C);
  S.define("v_mad_# v_pk_mad_#", "u16 i16 u32", "#=#,#,#", Mad, KeepsHalf);
  S.define("v_mad_legacy_#", "u16 i16", "#=#,#,#", Mad);
  S.define("v_mad_u32_#", "u16 u24", "u32=#,#,u32", Mad);
  S.define("v_mad_i32_#", "i16 i24", "i32=#,#,i32", Mad);
  S.define("v_mad_nc_u64_#", "u32", "u64=#,#,u64", Mad);
  S.define("v_mad_nc_i64_#", "i32", "i64=#,#,i64", Mad);
  S.define("v_mad_u64_# v_mad_co_u64_#", "u32", "u64,mask=#,#,u64",
           madUnsigned64);
  S.define("v_mad_i64_# v_mad_co_i64_#", "i32", "i64,mask=#,#,i64",
           madSigned64);
}

/// Adds the first two sources with saturation.
static int64_t saturatedSum(const Lane &L) {
  int64_t Sum = L.A + L.B;
  if (L.FP.Type.Kind == DataType::Signed)
    return std::clamp(Sum, minIntN(L.bits()), maxIntN(L.bits()));
  return least(Sum, maxUIntN(L.bits()));
}

static void defineMinMax(Semantics &S) {
  StringRef Narrow = "u16 i16 u32 i32";
  S.define("v_min_# v_pk_min_#", "u16 i16 u32 i32 i64", "#=#,#",
           LANE(least(L.A, L.B)));
  S.define("v_max_# v_pk_max_#", "u16 i16 u32 i32 i64", "#=#,#",
           LANE(most(L.A, L.B)));
  S.define("v_min_#", "u64", "#=#,#", LANE(std::min(L.A, L.B)));
  S.define("v_max_#", "u64", "#=#,#", LANE(std::max(L.A, L.B)));
  S.define("v_min3_# v_pk_min3_#", Narrow, "#=#,#,#",
           LANE(least(least(L.A, L.B), L.C)), KeepsHalf);
  S.define("v_max3_# v_pk_max3_#", Narrow, "#=#,#,#",
           LANE(most(most(L.A, L.B), L.C)), KeepsHalf);
  S.define("v_med3_#", Narrow, "#=#,#,#",
           LANE(most(least(L.A, L.B), least(most(L.A, L.B), L.C))), KeepsHalf);
  S.define("v_minmax_#", Narrow, "#=#,#,#", LANE(most(least(L.A, L.B), L.C)));
  S.define("v_maxmin_#", Narrow, "#=#,#,#", LANE(least(most(L.A, L.B), L.C)));
  S.define("v_add_min_# v_pk_add_min_#", Narrow, "#=#,#,#",
           LANE(least(saturatedSum(L), L.C)));
  S.define("v_add_max_# v_pk_add_max_#", Narrow, "#=#,#,#",
           LANE(most(saturatedSum(L), L.C)));
}

static uint64_t lookUpBits(unsigned Table, uint64_t A, uint64_t B, uint64_t C) {
  uint64_t Result = 0;
  for (unsigned Row : Lanes(Table))
    Result |= (Row & 4 ? A : ~A) & (Row & 2 ? B : ~B) & (Row & 1 ? C : ~C);
  return Result;
}

static LaneResult permuteBytes(Lane &L) {
  uint64_t Bytes = L.A << 32 | L.B;
  uint32_t Result = 0;
  for (unsigned Shift = 0; Shift != 32; Shift += 8) {
    uint8_t Selector = L.C >> Shift, Byte;
    if (Selector < 8)
      Byte = Bytes >> 8 * Selector;
    else if (Selector < 12) // The sign of a 16-bit word.
      Byte = -(Bytes >> (16 * (Selector - 8) + 15) & 1);
    else
      Byte = Selector == 12 ? 0 : 0xff;
    Result |= uint32_t(Byte) << Shift;
  }
  return Result;
}

static void defineLogic(Semantics &S) {
  S.define("v_and_#", "b16 b32", "#=#,#", LANE(L.A & L.B));
  S.define("v_or_#", "b16 b32", "#=#,#", LANE(L.A | L.B));
  S.define("v_xor_#", "b16 b32", "#=#,#", LANE(L.A ^ L.B));
  S.define("v_xnor_#", "b32", "#=#,#", LANE(~(L.A ^ L.B)));
  S.define("v_not_#", "b16 b32", "#=#", LANE(~L.A));
  S.define("v_or3_#", "b32", "#=#,#,#", LANE(L.A | L.B | L.C));
  S.define("v_xor3_#", "b32", "#=#,#,#", LANE(L.A ^ L.B ^ L.C));
  S.define("v_and_or_#", "b32", "#=#,#,#", LANE((L.A & L.B) | L.C));
  S.define("v_xad_#", "u32", "#=#,#,#", LANE((L.A ^ L.B) + L.C));
  S.define("v_bfi_#", "b32", "#=#,#,#", LANE((L.A & L.B) | (~L.A & L.C)));
  S.define("v_bitop3_#", "b16 b32", "#=#,#,#",
           LANE(lookUpBits(L.Control, L.A, L.B, L.C)), KeepsHalf);
  S.define("v_bitop2_#", "b32", "#=#,#",
           LANE(lookUpBits(L.Control, L.A, L.B, 0)));
  S.define("v_perm_#", "b32", "#=#,#,#", permuteBytes);
}

static void defineShifts(Semantics &S) {
  LaneFunction Left = LANE(L.B << L.index(L.A));
  LaneFunction Right = LANE(L.B >> L.index(L.A));
  LaneFunction Signed = LANE(int64_t(L.B) >> L.index(L.A));
  S.define("v_lshlrev_# v_pk_lshlrev_#", "b16", "#=#,#", Left);
  S.define("v_lshrrev_# v_pk_lshrrev_#", "b16", "#=#,#", Right);
  S.define("v_ashrrev_# v_pk_ashrrev_#", "i16", "#=#,#", Signed);
  S.define("v_lshlrev_#", "b32 b64", "#=u32,#", Left);
  S.define("v_lshrrev_#", "b32 b64", "#=u32,#", Right);
  S.define("v_ashrrev_#", "i32 i64", "#=u32,#", Signed);
  S.define("v_lshl_add_#", "u32", "#=#,#,#", LANE((L.A << L.index(L.B)) + L.C));
  S.define("v_lshl_add_#", "u64", "#=#,u32,#", LANE((L.A << (L.B & 7)) + L.C));
  S.define("v_add_lshl_#", "u32", "#=#,#,#", LANE((L.A + L.B) << L.index(L.C)));
  S.define("v_lshl_or_#", "b32", "#=#,#,#", LANE(L.A << L.index(L.B) | L.C));
  S.define("v_alignbit_#", "b32", "#=#,#,u16",
           LANE((L.A << 32 | L.B) >> L.index(L.C)));
  S.define("v_alignbyte_#", "b32", "#=#,#,u16",
           LANE((L.A << 32 | L.B) >> L.index(8 * L.C)));
}

static void defineBitFields(Semantics &S) {
  S.define("v_bfe_#", "u32", "#=#,#,#",
           LANE(extractUnsigned(L.A, L.index(L.B), L.index(L.C))));
  S.define("v_bfe_#", "i32", "#=#,#,#",
           LANE(extractSigned(L.A, L.index(L.B), L.index(L.C))));
  S.define("v_bfm_# s_bfm_#", "b32 b64", "#=u32,u32",
           LANE(maskTrailingOnes<uint64_t>(L.index(L.A)) << L.index(L.B)));
  S.define("v_bfrev_# s_brev_#", "b32 b64", "#=#",
           LANE(reverseBits(L.A) >> (64 - L.bits())));
  S.define("v_bcnt_u32_#", "b32", "#=#,#", LANE(popcount(L.A) + L.B));
  S.define("v_ffbl_# v_ctz_i32_# s_ff1_i32_# s_ctz_i32_#", "b32 b64", "i32=#",
           LANE(findFirstLow(L.A)));
  S.define("v_ffbh_# v_clz_i32_# s_flbit_i32_b32 s_clz_i32_#", "u32", "i32=#",
           LANE(findFirstHigh(L.A, 32)));
  S.define("v_ffbh_# v_cls_# s_flbit_# s_cls_#", "i32", "#=#",
           LANE(findFirstHighSigned(L.A, 32)));
  S.define("v_mbcnt_lo_u32_#", "b32", "#=#,#",
           LANE(popcount(L.A & maskTrailingOnes<uint64_t>(L.ID)) + L.B));
  S.define("v_mbcnt_hi_u32_#", "b32", "#=#,#",
           LANE(popcount(L.A << 32 & maskTrailingOnes<uint64_t>(L.ID)) + L.B));
}

static void defineMoves(Semantics &S) {
  LaneFunction Move = LANE(L.A);
  S.define("v_mov_# s_mov_# v_accvgpr_read_# v_accvgpr_write_# v_accvgpr_mov_#",
           "b16 b32 b64", "#=#", Move);
  S.define("v_pk_mov_#", "b32", "#=#,#", Move);
  S.define("v_movrels_# s_movrels_#", "b32 b64", "#=#", Move, RelativeSource);
  S.define("v_movreld_# s_movreld_#", "b32 b64", "#=#", Move, RelativeDest);
  S.define("v_movrelsd_#", "b32", "#=#", Move, RelativeSource | RelativeDest);
  S.define("v_cvt_u32_#", "u16", "u32=#", Move);
  S.define("v_cvt_i32_#", "i16", "i32=#", Move);
  S.define("v_mov_#", "b16", "#=#", Move, HasSignBits);
  S.define("v_pack_b32_f16", "b16", "#=#,#", Move, PacksSources | HasSignBits);
  S.define("v_cndmask_#", "b16 b32", "#=#,#,mask", LANE(L.Flag ? L.B : L.A),
           HasSignBits);

  S.define("v_swap_b16 v_swap_b32", [=](Instruction &I, const GPU &Target) {
    DataType Type = I.Name.ends_with("16") ? U16 : U32;
    VectorStep There({Move, Type, {Type}}, I, Target), Back = There;
    Back.Sources[0] = Source(There.Dest, Type);
    Back.Dest = There.Sources[0].Op;
    Back.DestShift = There.Sources[0].Shift;
    if (!Back.Dest.isVector())
      I.reject();
    return makeAction(There, Back);
  });
}

/// Adds the differences between the elements of two sources to the third.
static uint64_t sumOfDifferences(const Lane &L, unsigned Bits,
                                 bool SkipZeros = false) {
  uint64_t Sum = 0;
  for (unsigned Shift = 0; Shift != 32; Shift += Bits)
    if (uint64_t B = extractUnsigned(L.B, Shift, Bits); B || !SkipZeros)
      Sum += AbsoluteDifference(extractUnsigned(L.A, Shift, Bits), B);
  return Sum;
}

static LaneResult averageBytes(Lane &L) {
  uint64_t Result = 0;
  for (unsigned Shift = 0; Shift != 32; Shift += 8)
    Result |= (extractUnsigned(L.A, Shift, 8) + extractUnsigned(L.B, Shift, 8) +
               extractUnsigned(L.C, Shift, 1)) /
                  2
              << Shift;
  return Result;
}

/// Saturates two values to the range of bytes from \p Min, and joins them.
static uint64_t packBytes(int64_t Low, int64_t High, int64_t Min) {
  return uint8_t(std::clamp(Low, Min, Min + 255)) |
         uint8_t(std::clamp(High, Min, Min + 255)) << 8;
}

static uint64_t shiftAndPack(const Lane &L, int64_t Min) {
  return packBytes(int64_t(L.A) >> (L.C & 31), int64_t(L.B) >> (L.C & 31), Min);
}

static void defineMedia(Semantics &S) {
  S.define("v_sad_u8", "u32", "#=#,#,#", LANE(sumOfDifferences(L, 8) + L.C));
  S.define("v_sad_u16", "u32", "#=#,#,#", LANE(sumOfDifferences(L, 16) + L.C));
  S.define("v_sad_u32", "u32", "#=#,#,#", LANE(sumOfDifferences(L, 32) + L.C));
  S.define("v_sad_hi_u8", "u32", "#=#,#,#",
           LANE((sumOfDifferences(L, 8) << 16) + L.C));
  S.define("v_msad_u8", "u32", "#=#,#,#",
           LANE(sumOfDifferences(L, 8, true) + L.C));
  S.define("v_lerp_u8", "u32", "#=#,#,#", averageBytes);
  S.define("v_cvt_pk_u16_#", "u32", "u16=#,#", LANE(least(L.A, UINT16_MAX)),
           PacksSources);
  S.define("v_cvt_pk_i16_#", "i32", "i16=#,#",
           LANE(std::clamp<int64_t>(L.A, INT16_MIN, INT16_MAX)), PacksSources);
  S.define("v_sat_pk_u8_i16", "b32", "b16=#",
           LANE(packBytes(int16_t(L.A), int16_t(L.A >> 16), 0)));
  S.define("v_ashr_pk_i8_#", "i32", "b16=#,#,#", LANE(shiftAndPack(L, -128)),
           KeepsHalf);
  S.define("v_ashr_pk_u8_#", "i32", "b16=#,#,#", LANE(shiftAndPack(L, 0)),
           KeepsHalf);
}

void amdgpu_run::defineVectorInteger(Semantics &S) {
  defineArithmetic(S);
  defineMinMax(S);
  defineLogic(S);
  defineShifts(S);
  defineBitFields(S);
  defineMoves(S);
  defineMedia(S);
}
