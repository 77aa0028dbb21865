//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The immediate constraints of inline assembly, for GlobalISel.
///
//===----------------------------------------------------------------------===//

#include "AMDGPUInlineAsmLowering.h"
#include "GCNSubtarget.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/CodeGen/GlobalISel/MachineIRBuilder.h"

using namespace llvm;

bool AMDGPU::isInlineAsmConstant(uint64_t Val, MVT VT, unsigned Size,
                                 const GCNSubtarget &ST) {
  const bool HasInv2Pi = ST.hasInv2PiInlineImm();
  const auto Signed = static_cast<int64_t>(Val);
  const auto Word = static_cast<int32_t>(Val);
  if (Size == 64)
    return isInlinableLiteral64(Signed, HasInv2Pi);
  if (Size == 32)
    return isInlinableLiteral32(Word, HasInv2Pi);

  switch (VT.SimpleTy) {
  case MVT::i16:
    return isInlinableLiteralI16(Word, HasInv2Pi);
  case MVT::f16:
    return isInlinableLiteralFP16(static_cast<int16_t>(Val), HasInv2Pi);
  case MVT::bf16:
    return isInlinableLiteralBF16(static_cast<int16_t>(Val), HasInv2Pi);
  case MVT::v2i16:
    return getInlineEncodingV2I16(Val).has_value();
  case MVT::v2f16:
    return getInlineEncodingV2F16(Val).has_value();
  case MVT::v2bf16:
    return getInlineEncodingV2BF16(Val).has_value();
  default:
    return false;
  }
}

/// The sign-extended bits of a number, or of both halves of a packed one.
static std::optional<int64_t> getConstantBits(const Value *Val,
                                              const GCNSubtarget &ST) {
  const auto *C = dyn_cast<Constant>(Val);
  const Type *Ty = Val->getType();
  const unsigned Size = Ty->getScalarSizeInBits();
  if (!C || Size > 64 || (Size == 16 && !ST.has16BitInsts()))
    return std::nullopt;
  if (Ty->isVectorTy())
    C = Size == 16 && Ty->getPrimitiveSizeInBits() == 32 ? C->getSplatValue()
                                                         : nullptr;
  if (const auto *Int = dyn_cast_if_present<ConstantInt>(C))
    return Int->getSExtValue();
  if (const auto *FP = dyn_cast_if_present<ConstantFP>(C))
    return FP->getValueAPF().bitcastToAPInt().getSExtValue();
  return std::nullopt;
}

bool AMDGPUInlineAsmLowering::lowerAsmOperandForConstraint(
    Value *Val, StringRef Constraint, std::vector<MachineOperand> &Ops,
    MachineIRBuilder &B) const {
  if (InlineAsmLowering::lowerAsmOperandForConstraint(Val, Constraint, Ops, B))
    return true;

  const auto &ST = B.getMF().getSubtarget<GCNSubtarget>();
  std::optional<int64_t> Bits = getConstantBits(Val, ST);
  if (!Bits)
    return false;

  const MVT VT = MVT::getVT(Val->getType());
  const unsigned Size = Val->getType()->getScalarSizeInBits();
  auto IsInline = [&](int64_t Part, unsigned PartSize) {
    return AMDGPU::isInlineAsmConstant(Part, VT, std::min(Size, PartSize), ST);
  };
  const bool IsSmall = AMDGPU::isInlinableIntLiteral(*Bits);
  const int64_t Imm =
      IsSmall ? *Bits
              : static_cast<int64_t>(*Bits & maskTrailingOnes<uint64_t>(Size));
  if (!StringSwitch<bool>(Constraint)
           .Case("I", IsSmall)
           .Case("J", isInt<16>(*Bits))
           .Case("A", IsInline(*Bits, 64))
           .Case("B", isInt<32>(*Bits))
           .Case("C", IsSmall || isUInt<32>(Imm))
           .Case("DA", IsInline(*Bits >> 32, 32) &&
                           IsInline(SignExtend64<32>(*Bits), 32))
           .Case("DB", true)
           .Default(false))
    return false;

  Ops.push_back(MachineOperand::CreateImm(Imm));
  return true;
}
