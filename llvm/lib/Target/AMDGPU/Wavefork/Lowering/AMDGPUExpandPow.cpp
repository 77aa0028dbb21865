//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The magnitude of a power comes from the logarithm of the base's, and its
/// sign from the base and the parity of the exponent.
///
//===----------------------------------------------------------------------===//

#include "AMDGPUExpandPow.h"
#include "AMDGPUExpandArithmetic.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/KnownFPClass.h"

using namespace llvm;
using namespace llvm::PatternMatch;

static bool hasExponent(const IntrinsicInst &Pow, double Exponent) {
  return match(Pow.getArgOperand(1), m_SpecificFP(Exponent));
}

/// Square roots differ from the power for -inf, and the fourth root for -0.
static bool isProductOfRoots(const IntrinsicInst &Pow) {
  return Pow.hasApproxFunc() && Pow.hasNoInfs() &&
         (hasExponent(Pow, 0.75) ||
          (hasExponent(Pow, 0.25) && Pow.hasNoSignedZeros()));
}

bool AMDGPU::canExpandPow(const IntrinsicInst &Pow) {
  return Pow.getType()->getScalarSizeInBits() <= 32 || isProductOfRoots(Pow);
}

/// \p X is not negative. A zero factor makes the product zero, and so the
/// result one, whatever the other is.
static Value *buildMagnitude(IRBuilderBase &B, Value *X, Value *Y,
                             bool IsHalf) {
  // The bare instructions flush denormals, which are far below any half.
  Value *Log = B.CreateUnaryIntrinsic(
      IsHalf ? Intrinsic::ID(Intrinsic::amdgcn_log) : Intrinsic::log2, X);
  Value *Product =
      B.CreateIntrinsic(Y->getType(), Intrinsic::amdgcn_fmul_legacy, {Y, Log});
  return B.CreateUnaryIntrinsic(IsHalf ? Intrinsic::ID(Intrinsic::amdgcn_exp2)
                                       : Intrinsic::exp2,
                                Product);
}

static Value *buildIsWhole(IRBuilderBase &B, Value *Y) {
  if (const auto *Constant = dyn_cast<ConstantFP>(Y))
    return B.getInt1(Constant->getValue().isInteger() ||
                     Constant->isInfinity());
  return B.CreateFCmpOEQ(B.CreateUnaryIntrinsic(Intrinsic::trunc, Y), Y);
}

static Value *buildPow(IRBuilderBase &B, const IntrinsicInst &Pow, Value *Base,
                       Value *Exponent, bool MayBeNegative) {
  Type *Ty = Base->getType(), *FloatTy = B.getFloatTy();
  bool IsInteger = Exponent->getType()->isIntegerTy();
  Value *X = B.CreateFPExt(Base, FloatTy);
  Value *Y = IsInteger ? B.CreateSIToFP(Exponent, FloatTy)
                       : B.CreateFPExt(Exponent, FloatTy);
  if (!MayBeNegative)
    return B.CreateFPTrunc(buildMagnitude(B, X, Y, Ty->isHalfTy()), Ty);

  Value *Result = buildMagnitude(B, B.CreateUnaryIntrinsic(Intrinsic::fabs, X),
                                 Y, Ty->isHalfTy());
  Value *IsWhole = IsInteger ? B.getTrue() : buildIsWhole(B, Y);
  if (IsWhole != B.getFalse()) {
    Value *IsOdd;
    if (IsInteger) {
      IsOdd = B.CreateTrunc(Exponent, B.getInt1Ty());
    } else {
      Value *Half = B.CreateFMul(Y, ConstantFP::get(FloatTy, 0.5));
      IsOdd = B.CreateAnd(B.CreateNot(buildIsWhole(B, Half)), IsWhole);
    }
    if (IsOdd != B.getFalse())
      Result = B.CreateSelect(IsOdd, B.CreateCopySign(Result, X), Result);
  }
  if (IsWhole != B.getTrue() && !Pow.hasNoNaNs()) {
    Value *IsNegative = B.createIsFPClass(X, fcNegNormal | fcNegSubnormal);
    Result = B.CreateSelect(B.CreateAnd(IsNegative, B.CreateNot(IsWhole)),
                            ConstantFP::getQNaN(FloatTy), Result);
  }
  return B.CreateFPTrunc(Result, Ty);
}

Value *AMDGPU::expandPow(IRBuilderBase &B, IntrinsicInst &Pow) {
  Value *X = Pow.getArgOperand(0);
  if (isProductOfRoots(Pow)) {
    Value *Root = B.CreateUnaryIntrinsic(Intrinsic::sqrt, X);
    Value *Fourth = B.CreateUnaryIntrinsic(Intrinsic::sqrt, Root);
    return hasExponent(Pow, 0.25) ? Fourth : B.CreateFMul(Root, Fourth);
  }

  // The tests of the exponent must be exact.
  FastMathFlags Flags;
  Flags.setApproxFunc(Pow.hasApproxFunc());
  B.setFastMathFlags(Flags);
  bool MayBeNegative = !computeKnownFPClass(X, Pow.getDataLayout(), fcNegative)
                            .isKnownNever(fcNegative);
  return buildEachElement(
      B, Pow.getType(), {X, Pow.getArgOperand(1)}, [&](ArrayRef<Value *> Args) {
        return buildPow(B, Pow, Args[0], Args[1], MayBeNegative);
      });
}
