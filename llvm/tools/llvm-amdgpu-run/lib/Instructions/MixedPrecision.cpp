//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Instructions whose sources are narrower than their arithmetic:
/// mixed-precision multiply-add, and dot products.
///
//===----------------------------------------------------------------------===//

#include "Instructions/ALU.h"
#include "Numeric/Bits.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace llvm::amdgpu_run;

static LaneResult fusedMix(Lane &L) {
  FloatMode Single = L.W.floatMode(F32);
  return Single.round(Single.fma(L.X, L.Y, L.Z));
}

static LaneResult unfusedMix(Lane &L) {
  FloatMode Single = L.W.floatMode(F32);
  Single.FlushResults = true;
  return Single.round(Single.add(Single.round(L.X * L.Y), L.Z));
}

/// op_sel_hi tells which sources are 16 bits wide, and op_sel their halves.
static Action bindMix(Instruction &I, const GPU &Target) {
  DataType Narrow = I.Name.ends_with("bf16") ? BF16 : F16;
  unsigned IsNarrow = I.takeMask("op_sel_hi"), IsHigh = I.takeMask("op_sel");
  Operation Op{fusedMix, I.Name.contains("mix_") ? F32 : Narrow, {}};
  if (I.Name.starts_with("v_mad")) {
    Op.Function = unfusedMix;
    Op.Traits = Flushes;
  }
  for (unsigned N = 0; N != 3; ++N) {
    Op.Sources.push_back(IsNarrow >> N & 1 ? Narrow : F32);
    // The disassembler shows only 16 bits of a literal here.
    if (N + 1 < I.Operands.size() &&
        I.Operands[N + 1].Kind == Operand::Literal &&
        (~IsNarrow | IsHigh) >> N & 1)
      I.reject();
  }

  VectorStep Step(Op, I, Target);
  for (auto [N, Src] : enumerate(Step.Sources))
    if ((IsNarrow & IsHigh) >> N & 1)
      Src.Shift = 16;
  if (Step.DestBits == 16)
    Step.writeHalf(I.Name.contains("mixhi"));
  return makeAction(Step);
}

/// Bits 0 and 1 of the control tell which of the two sources are signed.
template <unsigned Bits> static LaneResult integerDot(Lane &L) {
  auto Element = [&](uint64_t Value, unsigned Shift, bool Signed) -> int64_t {
    return Signed ? extractSigned(Value, Shift, Bits)
                  : extractUnsigned(Value, Shift, Bits);
  };
  int64_t Sum = L.C;
  for (unsigned Shift = 0; Shift != 32; Shift += Bits)
    Sum +=
        Element(L.A, Shift, L.Control & 1) * Element(L.B, Shift, L.Control & 2);
  return Sum;
}

/// Bits 0 and 1 of the control negate the two products.
template <const DataType &Element> static LaneResult floatDot(Lane &L) {
  FloatMode Mode{Element};
  Mode.FlushInputs = L.W.Target.Name == "gfx90a";
  auto Product = [&](unsigned N) {
    double P = Mode.decode(uint16_t(L.A >> 16 * N)) *
               Mode.decode(uint16_t(L.B >> 16 * N));
    return L.Control >> N & 1 ? -P : P;
  };
  return L.FP.add(L.FP.add(Product(0), Product(1)), L.Z);
}

static bool accumulates(StringRef Name) { return Name.contains("c_"); }

static Binder integerDotBinder(LaneFunction Function) {
  return [=](Instruction &I, const GPU &Target) {
    bool Signed = I.Name.contains("_i32_");
    DataType Sum{Signed ? DataType::Signed : DataType::Unsigned, 32};
    Operation Op{Function, Sum, {U32, U32, Sum}};
    Op.Traits = accumulates(I.Name) ? Accumulates : 0;
    VectorStep Step(Op, I, Target);
    Step.Control = I.Name.contains("_iu") ? I.takeMask("neg_lo") : Signed * 3;
    return makeAction(Step);
  };
}

static Action bindFloatDot(Instruction &I, const GPU &Target) {
  bool IsBrain = I.Name.ends_with("bf16");
  DataType Element = IsBrain ? BF16 : F16;
  DataType Sum = I.Name.contains("_f32_") ? F32 : Element;
  Operation Op{IsBrain ? floatDot<BF16> : floatDot<F16>, Sum, {U32, U32, Sum}};
  Op.Traits = accumulates(I.Name) ? Accumulates : 0;
  for (unsigned N = 1; N < std::min<size_t>(3, I.Operands.size()); ++N)
    I.Operands[N] = I.Operands[N].typed(Element);

  unsigned NegLow = I.takeMask("neg_lo"), NegHigh = I.takeMask("neg_hi");
  VectorStep Step(Op, I, Target);
  Step.Control = ((NegLow ^ NegLow >> 1) & 1) | ((NegHigh ^ NegHigh << 1) & 2);
  Step.Sources[2].Op.Neg ^= NegLow >> 2;
  if (Sum.Bits == 16)
    Step.takeSelections(I);
  return makeAction(Step);
}

void amdgpu_run::defineMixedPrecision(Semantics &S) {
  S.define("v_fma_mix_f32 v_fma_mixlo_f16 v_fma_mixhi_f16 v_fma_mix_f32_bf16 "
           "v_fma_mixlo_bf16 v_fma_mixhi_bf16 v_mad_mix_f32 v_mad_mixlo_f16 "
           "v_mad_mixhi_f16",
           bindMix);
  S.define("v_dot2_i32_i16 v_dot2_u32_u16 v_dot2c_i32_i16",
           integerDotBinder(integerDot<16>));
  S.define("v_dot4_i32_i8 v_dot4_u32_u8 v_dot4_i32_iu8 v_dot4c_i32_i8",
           integerDotBinder(integerDot<8>));
  S.define("v_dot8_i32_i4 v_dot8_u32_u4 v_dot8_i32_iu4 v_dot8c_i32_i4",
           integerDotBinder(integerDot<4>));
  S.define("v_dot2_f32_f16 v_dot2_f32_bf16 v_dot2_f16_f16 v_dot2_bf16_bf16 "
           "v_dot2c_f32_f16 v_dot2c_f32_bf16 v_dot2acc_f32_f16",
           bindFloatDot);
  // These two also occur as halves of a VOPD instruction.
  S.define("v_dot2acc_#_f16", "f32", "#=b32,b32,#", floatDot<F16>, Accumulates);
  S.define("v_dot2acc_#_bf16", "f32", "#=b32,b32,#", floatDot<BF16>,
           Accumulates);
}
