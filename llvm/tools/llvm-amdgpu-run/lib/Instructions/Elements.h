//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Values that are packed into the registers of a lane, as matrix instructions
/// and conversions of small floats take them.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_AMDGPU_RUN_INSTRUCTIONS_ELEMENTS_H
#define LLVM_TOOLS_LLVM_AMDGPU_RUN_INSTRUCTIONS_ELEMENTS_H

#include "Machine/Wave.h"
#include "Numeric/Bits.h"
#include "Numeric/SmallFloat.h"
#include <cmath>

namespace llvm::amdgpu_run {

/// The type of such a value. A double holds each exactly.
struct ElementType {
  DataType Type;
  std::optional<SmallFloat> Small;

  static std::optional<ElementType> parse(StringRef Name, const GPU &Target) {
    if (std::optional<SmallFloat> Small =
            SmallFloat::parse(Name, Target.IsGFX94 && Target.Name != "gfx950"))
      return ElementType{{DataType::Float, Small->Bits}, Small};
    if (std::optional<DataType> Type = DataType::parse(Name))
      return ElementType{*Type, std::nullopt};
    return std::nullopt;
  }

  unsigned bits() const { return Type.Bits; }

  double decode(uint64_t Raw) const {
    if (Small)
      return Small->decode(Raw);
    if (Type.isFloat())
      return FloatMode{Type}.decode(Raw);
    return Type.Kind == DataType::Signed ? SignExtend64(Raw, bits())
                                         : int64_t(Raw);
  }

  /// Floats round to nearest even, and integers wrap.
  uint64_t encode(double X, const Wave &W) const {
    bool Saturates = W.modeBit(ModeFP16Overflow);
    if (Small)
      return Small->encode(X, Saturates);
    FloatMode Mode{Type};
    Mode.SaturateOverflow = Saturates && bits() == 16;
    return Type.isFloat() ? Mode.encode(X) : int64_t(X) & Type.mask();
  }
};

/// The registers of an operand, as one string of bits for each lane.
class LaneBits {
public:
  LaneBits(Wave &W, const Operand &Op)
      : Size(W.Size), Registers(Op.isVector() ? W.vgpr(Op) : nullptr),
        Uniform(Op.isVector() ? 0 : W.read(Op, Op.isConstant() ? 64 : 32)) {}

  /// A constant or an SGPR repeats itself in each register.
  uint64_t get(unsigned Lane, unsigned Bit, unsigned Width) const {
    if (!Registers)
      return extractUnsigned(Uniform, Bit % 32, Width);
    const uint32_t *Word = Registers + size_t(Bit / 32) * Size + Lane;
    return extractUnsigned(
        Make_64(Bit % 32 + Width > 32 ? Word[Size] : 0, *Word), Bit % 32,
        Width);
  }

  void set(unsigned Lane, unsigned Bit, unsigned Width, uint64_t Value) const {
    uint32_t *Word = Registers + size_t(Bit / 32) * Size + Lane;
    uint64_t Mask = maxUIntN(Width) << Bit % 32;
    Value <<= Bit % 32;
    Word[0] = (Word[0] & ~Lo_32(Mask)) | Lo_32(Value);
    if (Hi_32(Mask))
      Word[Size] = (Word[Size] & ~Hi_32(Mask)) | Hi_32(Value);
  }

private:
  unsigned Size;
  uint32_t *Registers;
  uint64_t Uniform;
};

/// The power of two that a scale of eight bits stands for.
inline double decodeScale(unsigned Raw) {
  return Raw == 255 ? std::nan("") : std::ldexp(1, int(Raw) - 127);
}

} // namespace llvm::amdgpu_run

#endif // LLVM_TOOLS_LLVM_AMDGPU_RUN_INSTRUCTIONS_ELEMENTS_H
