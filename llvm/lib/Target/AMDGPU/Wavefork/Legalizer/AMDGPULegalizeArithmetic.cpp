//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AMDGPULegalizeArithmetic.h"
#include "llvm/CodeGen/GlobalISel/MachineIRBuilder.h"
#include "llvm/CodeGen/GlobalISel/Utils.h"

using namespace llvm;
using namespace TargetOpcode;

static constexpr LLT S1 = LLT::scalar(1);
static constexpr LLT S32 = LLT::scalar(32);
static constexpr LLT S64 = LLT::scalar(64);

/// Returns all ones if \p Val is negative, or else zero.
static Register buildSignMask(MachineIRBuilder &B, Register Val) {
  LLT Ty = B.getMRI()->getType(Val);
  return B.buildAShr(Ty, Val, B.buildConstant(S32, Ty.getSizeInBits() - 1))
      .getReg(0);
}

/// Negates \p Val if \p Mask is all ones.
static Register buildNegateIf(MachineIRBuilder &B, Register Val,
                              Register Mask) {
  LLT Ty = B.getMRI()->getType(Val);
  return B.buildSub(Ty, B.buildXor(Ty, Val, Mask), Mask).getReg(0);
}

void AMDGPU::legalizeSignedMulHigh(MachineInstr &MI, MachineIRBuilder &B) {
  // Read as unsigned, a negative factor is too large by 2^N, which adds the
  // other factor to the high half.
  auto [Dst, LHS, RHS] = MI.getFirst3Regs();
  LLT Ty = B.getMRI()->getType(Dst);
  auto High = B.buildUMulH(Ty, LHS, RHS);
  High = B.buildSub(Ty, High, B.buildAnd(Ty, buildSignMask(B, LHS), RHS));
  B.buildSub(Dst, High, B.buildAnd(Ty, buildSignMask(B, RHS), LHS));
  MI.eraseFromParent();
}

/// Computes the remainder of \p LHS by a small constant from the sum of its
/// dwords, each multiplied by the remainder of its weight.
static Register buildSmallURem(MachineIRBuilder &B, Register LHS,
                               uint64_t Divisor) {
  LLT Ty = B.getMRI()->getType(LHS);
  auto Dwords = B.buildUnmerge(S32, LHS);
  auto Sum = B.buildZExt(S64, Dwords.getReg(0));
  uint64_t Weight = 1;
  for (const MachineOperand &Dword : drop_begin(Dwords->defs())) {
    Weight = (Weight << 32) % Divisor;
    auto Wide = B.buildZExt(S64, Dword);
    auto Term = B.buildMul(S64, Wide, B.buildConstant(S64, Weight));
    Sum = B.buildAdd(S64, Sum, Term);
  }
  return B.buildZExt(Ty, B.buildURem(S64, Sum, B.buildConstant(S64, Divisor)))
      .getReg(0);
}

/// Returns the quotient and the remainder, found one bit at a time.
static std::pair<Register, Register>
buildLongDivision(MachineIRBuilder &B, Register LHS, Register RHS) {
  LLT Ty = B.getMRI()->getType(LHS);
  unsigned NumDwords = Ty.getSizeInBits() / 32;
  using Dwords = SmallVector<Register, 4>;
  // Applies G_UADDE or G_USUBE to each dword, and updates the carry.
  auto Chain = [&](unsigned Opc, const Dwords &X, const Dwords &Y,
                   Register &Carry) {
    Dwords Res;
    for (auto [XPart, YPart] : zip_equal(X, Y)) {
      auto Op = B.buildInstr(Opc, {S32, S1}, {XPart, YPart, Carry});
      Res.push_back(Op.getReg(0));
      Carry = Op.getReg(1);
    }
    return Res;
  };

  // The dividend is shifted out of Quot as the inverted quotient is shifted in.
  Dwords Quot, Divisor, Rem(NumDwords, B.buildConstant(S32, 0).getReg(0));
  extractParts(LHS, S32, NumDwords, Quot, B, *B.getMRI());
  extractParts(RHS, S32, NumDwords, Divisor, B, *B.getMRI());
  Register Carry = B.buildConstant(S1, 0).getReg(0);
  for (unsigned I = 0, E = Ty.getSizeInBits(); I != E; ++I) {
    Quot = Chain(G_UADDE, Quot, Quot, Carry);
    Rem = Chain(G_UADDE, Rem, Rem, Carry);
    // The remainder has at most I + 1 bits, so the carry is clear again.
    Dwords Diff = Chain(G_USUBE, Rem, Divisor, Carry);
    for (auto [Part, Reduced] : zip_equal(Rem, Diff))
      Part = B.buildSelect(S32, Carry, Part, Reduced).getReg(0);
  }
  Quot = Chain(G_UADDE, Quot, Quot, Carry);
  return {B.buildNot(Ty, B.buildMergeValues(Ty, Quot)).getReg(0),
          B.buildMergeValues(Ty, Rem).getReg(0)};
}

void AMDGPU::legalizeWideDivRem(MachineInstr &MI, MachineIRBuilder &B) {
  const MachineRegisterInfo &MRI = *B.getMRI();
  unsigned Opc = MI.getOpcode();
  bool IsSigned = is_contained({G_SDIV, G_SREM, G_SDIVREM}, Opc);
  bool HasQuot = Opc != G_SREM && Opc != G_UREM;
  bool HasRem = Opc != G_SDIV && Opc != G_UDIV;
  unsigned NumDefs = MI.getNumExplicitDefs();
  Register LHS = MI.getOperand(NumDefs).getReg();
  Register RHS = MI.getOperand(NumDefs + 1).getReg();
  std::optional<APInt> Divisor;
  if (auto Const = getIConstantVRegValWithLookThrough(RHS, MRI))
    Divisor = IsSigned ? Const->Value.abs() : Const->Value;

  LLT Ty = LLT::scalar(alignTo(MRI.getType(LHS).getSizeInBits(), 32));
  LHS = B.buildExtOrTrunc(IsSigned ? G_SEXT : G_ZEXT, Ty, LHS).getReg(0);
  RHS = B.buildExtOrTrunc(IsSigned ? G_SEXT : G_ZEXT, Ty, RHS).getReg(0);
  Register LHSSign, RHSSign;
  if (IsSigned) {
    LHSSign = buildSignMask(B, LHS);
    RHSSign = buildSignMask(B, RHS);
    LHS = buildNegateIf(B, LHS, LHSSign);
    RHS = buildNegateIf(B, RHS, RHSSign);
  }

  Register Quot, Rem;
  unsigned Bits = Ty.getSizeInBits();
  if (Divisor && Divisor->isPowerOf2()) {
    unsigned Log = Divisor->logBase2();
    Quot = B.buildLShr(Ty, LHS, B.buildConstant(S32, Log)).getReg(0);
    Rem = B.buildZExtInReg(Ty, LHS, Log).getReg(0);
  } else if (Divisor && !HasQuot && !Divisor->isZero() &&
             Divisor->ult(UINT32_MAX / Bits)) {
    Rem = buildSmallURem(B, LHS, Divisor->getZExtValue());
  } else {
    std::tie(Quot, Rem) = buildLongDivision(B, LHS, RHS);
  }

  if (HasQuot) {
    if (IsSigned)
      Quot = buildNegateIf(B, Quot, B.buildXor(Ty, LHSSign, RHSSign).getReg(0));
    B.buildAnyExtOrTrunc(MI.getOperand(0), Quot);
  }
  if (HasRem)
    B.buildAnyExtOrTrunc(MI.getOperand(NumDefs - 1),
                         IsSigned ? buildNegateIf(B, Rem, LHSSign) : Rem);
  MI.eraseFromParent();
}

void AMDGPU::legalizeWideFPToInt(MachineInstr &MI, MachineIRBuilder &B) {
  // Scale the value down until it fits in 64 bits, which loses none of its
  // significand, and shift the integer back.
  auto [Dst, DstTy, Src, SrcTy] = MI.getFirst2RegLLTs();
  auto Exponent = B.buildFFrexp(SrcTy, S32, Src).getReg(1);
  auto Excess = B.buildSub(S32, Exponent, B.buildConstant(S32, 63));
  auto Amount = B.buildSMax(S32, Excess, B.buildConstant(S32, 0));
  auto Scaled = B.buildFLdexp(SrcTy, Src, B.buildNeg(S32, Amount));
  B.buildShl(Dst, B.buildSExt(DstTy, B.buildFPTOSI(S64, Scaled)), Amount);
  MI.eraseFromParent();
}
