//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Conversion between register contents and the values that operations see.
///
//===----------------------------------------------------------------------===//

#include "Instructions/Operation.h"
#include <algorithm>

using namespace llvm;
using namespace llvm::amdgpu_run;

FloatMode Operation::floatMode(const Wave &W, DataType Type) const {
  FloatMode Mode = W.floatMode(Type);
  if (has(Flushes) || (has(FlushesSingle) && Type.isSingle()))
    Mode.FlushInputs = Mode.FlushResults = true;
  if (has(KeepsDenormals))
    Mode.FlushInputs = false;
  if (has(RoundsToZero))
    Mode.Rounding = RoundingMode::TowardZero;
  if (has(RoundsToNearest))
    Mode.Rounding = RoundingMode::NearestTiesToEven;
  if (has(RoundsAsDouble))
    Mode.Rounding = W.floatMode(F64).Rounding;
  return Mode;
}

FloatMode Operation::laneMode(const Wave &W) const {
  return floatMode(W, Result ? *Result : Sources.front());
}

void Source::convert(MutableArrayRef<uint64_t> Values, const Operation &For,
                     const Wave &W) const {
  if (FieldBits != 64) {
    uint64_t Field = maskTrailingOnes<uint64_t>(FieldBits);
    for (uint64_t &V : Values)
      V = Op.Sext ? SignExtend64(V >> Shift, FieldBits) : V >> Shift & Field;
  } else if (unsigned By = Shift) {
    for (uint64_t &V : Values)
      V >>= By;
  }

  uint64_t Sign = Type.signBit();
  if (Type.Bits < 32 || Op.Abs || Op.Neg || Op.Sext) {
    uint64_t Keep = Type.mask() & ~(Op.Abs ? Sign : 0);
    uint64_t Flip = Op.Neg ? Sign : 0;
    for (uint64_t &V : Values)
      V = (V & Keep) ^ Flip;
  }

  if (Type.Kind == DataType::Signed) {
    for (uint64_t &V : Values)
      V = (V ^ Sign) - Sign;
  } else if (Type.isFloat()) {
    For.floatMode(W, Type).decodeAll(Values);
  }
}

uint64_t Source::readUniform(const Operation &For, const Wave &W) const {
  uint64_t Value = W.read(Op, Type.Bits);
  convert(Value, For, W);
  return Value;
}

OutputModifiers OutputModifiers::take(Instruction &I) {
  return {I.takeFlag("clamp"), double(I.takeInteger("mul").value_or(1)) /
                                   I.takeInteger("div").value_or(1)};
}

static void saturate(MutableArrayRef<uint64_t> Values, DataType Type) {
  bool Signed = Type.Kind == DataType::Signed;
  int64_t Min = Signed ? minIntN(Type.Bits) : 0;
  int64_t Max = Signed ? maxIntN(Type.Bits) : maxUIntN(Type.Bits);
  for (uint64_t &V : Values)
    V = std::clamp<int64_t>(V, Min, Max);
}

void OutputModifiers::convert(MutableArrayRef<uint64_t> Values, DataType Type,
                              const Operation &For, const Wave &W) const {
  if (!Type.isFloat()) {
    if (Clamp && Type.Bits == 64)
      return W.fail(FaultKind::Unsupported,
                    "unsupported clamp of a 64-bit integer");
    if (Clamp)
      saturate(Values, Type);
    return;
  }

  FloatMode Mode = For.floatMode(W, Type);
  // The scale is ignored in IEEE mode and with denormals, and it loses -0.
  if (Scale != 1 && Mode.FlushResults && !W.isIEEE())
    for (uint64_t &V : Values)
      V = bit_cast<uint64_t>(bit_cast<double>(V) * Scale + 0.0);
  if (Clamp) {
    bool KeepNaN = W.Target.Generation < 12 && !W.modeBit(ModeDX10Clamp);
    for (uint64_t &V : Values)
      if (double X = bit_cast<double>(V); !(KeepNaN && std::isnan(X)))
        V = bit_cast<uint64_t>(X > 0 ? std::min(X, 1.0) : 0.0);
  }
  Mode.encodeAll(Values);
}
