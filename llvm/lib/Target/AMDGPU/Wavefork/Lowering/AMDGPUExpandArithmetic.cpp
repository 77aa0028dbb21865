//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The selectors' legalizers fall back on library calls, which a GPU does not
/// have, and can create wide divisions and conversions after ExpandIRInsts has
/// run. The operations that lead there are expanded here instead.
///
//===----------------------------------------------------------------------===//

#include "AMDGPUExpandArithmetic.h"
#include "AMDGPUExpandBF16FMA.h"
#include "AMDGPUExpandPow.h"
#include "GCNSubtarget.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

Value *
AMDGPU::buildEachElement(IRBuilderBase &B, Type *Ty, ArrayRef<Value *> Args,
                         function_ref<Value *(ArrayRef<Value *>)> Build) {
  auto *VecTy = dyn_cast<FixedVectorType>(Ty);
  if (!VecTy)
    return Build(Args);

  Value *Result = PoisonValue::get(Ty);
  for (unsigned I : seq(VecTy->getNumElements())) {
    SmallVector<Value *, 3> Elements;
    for (Value *Arg : Args)
      Elements.push_back(
          Arg->getType()->isVectorTy() ? B.CreateExtractElement(Arg, I) : Arg);
    Value *Element = Build(Elements);
    Result = B.CreateInsertElement(Result, Element, I);
  }
  return Result;
}

static Value *buildAbs(IRBuilderBase &B, Value *X) {
  return B.CreateUnaryIntrinsic(Intrinsic::fabs, X);
}

Value *AMDGPU::buildRoundToOdd(IRBuilderBase &B, Value *X) {
  Type *FloatTy = X->getType()->getWithNewType(B.getFloatTy());
  Type *IntTy = X->getType()->getWithNewType(B.getInt32Ty());
  Value *Narrow = B.CreateFPTrunc(X, FloatTy);
  Value *Rounded = buildAbs(B, B.CreateFPExt(Narrow, X->getType()));
  Value *Exact = buildAbs(B, X);
  Value *Grew = B.CreateFCmpOGT(Rounded, Exact);
  Value *Lost = B.CreateFCmpONE(Rounded, Exact);
  Value *Bits = B.CreateBitCast(Narrow, IntTy);
  Bits = B.CreateSub(Bits, B.CreateZExt(Grew, IntTy));
  Bits = B.CreateOr(Bits, B.CreateZExt(Lost, IntTy));
  return B.CreateBitCast(Bits, FloatTy);
}

static Value *extendToFloat(IRBuilderBase &B, Value *X) {
  Type *Ty = X->getType();
  if (Ty->getScalarSizeInBits() >= 32)
    return X;
  return B.CreateFPExt(X, Ty->getWithNewType(B.getFloatTy()));
}

/// Limits \p X to the range of an integer of \p Bits bits.
static Value *buildClamp(IRBuilderBase &B, Value *X, unsigned Bits,
                         bool Signed) {
  Type *Ty = X->getType();
  unsigned Width = Ty->getScalarSizeInBits();
  if (Width <= Bits)
    return X;
  APInt Max = APInt::getLowBitsSet(Width, Bits - Signed);
  X = B.CreateBinaryIntrinsic(Signed ? Intrinsic::smin : Intrinsic::umin, X,
                              ConstantInt::get(Ty, Max));
  if (!Signed)
    return X;
  return B.CreateBinaryIntrinsic(Intrinsic::smax, X,
                                 ConstantInt::get(Ty, ~Max));
}

/// \returns \p X modulo its width, as an i32, without a wide division.
static Value *buildShiftAmount(IRBuilderBase &B, Value *X) {
  unsigned Width = X->getType()->getIntegerBitWidth();
  Value *Rest = B.getInt64(0);
  for (unsigned Dword : reverse(seq<unsigned>(divideCeil(Width, 32)))) {
    Value *Digit = B.CreateTrunc(B.CreateLShr(X, Dword * 32), B.getInt32Ty());
    Rest =
        B.CreateOr(B.CreateShl(Rest, 32), B.CreateZExt(Digit, B.getInt64Ty()));
    Rest = B.CreateURem(Rest, B.getInt64(Width));
  }
  return B.CreateTrunc(Rest, B.getInt32Ty());
}

static Value *expandFunnelShift(IRBuilderBase &B, IntrinsicInst &I) {
  SmallVector<Value *, 3> Operands(I.args());
  return AMDGPU::buildEachElement(
      B, I.getType(), Operands, [&](ArrayRef<Value *> Args) {
        Type *Ty = Args[0]->getType();
        Value *Amount = buildShiftAmount(B, B.CreateFreeze(Args[2]));
        Value *Rest = B.CreateZExt(
            B.CreateSub(B.getInt32(Ty->getIntegerBitWidth() - 1), Amount), Ty);
        Amount = B.CreateZExt(Amount, Ty);

        // The opposite shift has two steps, as it may be by the whole width.
        bool Left = I.getIntrinsicID() == Intrinsic::fshl;
        Value *High = Left ? B.CreateShl(Args[0], Amount)
                           : B.CreateShl(B.CreateShl(Args[0], 1), Rest);
        Value *Low = Left ? B.CreateLShr(B.CreateLShr(Args[1], 1), Rest)
                          : B.CreateLShr(Args[1], Amount);
        return B.CreateOr(High, Low);
      });
}

static Value *expandFixedPoint(IRBuilderBase &B, IntrinsicInst &I) {
  Intrinsic::ID ID = I.getIntrinsicID();
  bool Signed = is_contained({Intrinsic::smul_fix, Intrinsic::smul_fix_sat,
                              Intrinsic::sdiv_fix, Intrinsic::sdiv_fix_sat},
                             ID);
  bool Divides = is_contained({Intrinsic::sdiv_fix, Intrinsic::sdiv_fix_sat,
                               Intrinsic::udiv_fix, Intrinsic::udiv_fix_sat},
                              ID);
  bool Saturates =
      is_contained({Intrinsic::smul_fix_sat, Intrinsic::umul_fix_sat,
                    Intrinsic::sdiv_fix_sat, Intrinsic::udiv_fix_sat},
                   ID);
  unsigned Width = I.getType()->getScalarSizeInBits();
  unsigned Scale = cast<ConstantInt>(I.getArgOperand(2))->getZExtValue();
  unsigned Needed = Divides ? Width + Scale + Signed : 2 * Width;
  Type *WideTy = B.getIntNTy(std::max(bit_ceil(Needed), 32u));

  return AMDGPU::buildEachElement(
      B, I.getType(), {I.getArgOperand(0), I.getArgOperand(1)},
      [&](ArrayRef<Value *> Args) {
        Value *X = B.CreateIntCast(Args[0], WideTy, Signed);
        Value *Y = B.CreateIntCast(Args[1], WideTy, Signed);
        Value *Result;
        if (!Divides) {
          Result = B.CreateMul(X, Y);
          Result = Signed ? B.CreateAShr(Result, Scale)
                          : B.CreateLShr(Result, Scale);
        } else if (!Signed) {
          Result = B.CreateUDiv(B.CreateShl(X, Scale), Y);
        } else {
          // Round down, as other targets do.
          X = B.CreateShl(X, Scale);
          Result = B.CreateSDiv(X, Y);
          Value *Inexact = B.CreateICmpNE(B.CreateMul(Result, Y), X);
          Value *Negative = B.CreateIsNeg(B.CreateXor(X, Y));
          Result = B.CreateSub(
              Result, B.CreateZExt(B.CreateAnd(Inexact, Negative), WideTy));
        }
        if (Saturates)
          Result = buildClamp(B, Result, Width, Signed);
        return B.CreateTrunc(Result, Args[0]->getType());
      });
}

static Value *expandCarrylessMultiply(IRBuilderBase &B, IntrinsicInst &I) {
  return AMDGPU::buildEachElement(
      B, I.getType(), {I.getArgOperand(0), I.getArgOperand(1)},
      [&](ArrayRef<Value *> Args) {
        Type *Ty = Args[0]->getType();
        unsigned Width = Ty->getIntegerBitWidth();
        Value *Zero = Constant::getNullValue(Ty);
        Value *Result = Zero;
        for (unsigned Bit : seq(Width)) {
          Value *IsSet = B.CreateIsNotNull(
              B.CreateAnd(Args[1], APInt::getOneBitSet(Width, Bit)));
          Result = B.CreateXor(
              Result, B.CreateSelect(IsSet, B.CreateShl(Args[0], Bit), Zero));
        }
        return Result;
      });
}

static Value *expandSaturatingConversion(IRBuilderBase &B, IntrinsicInst &I) {
  bool Signed = I.getIntrinsicID() == Intrinsic::fptosi_sat;
  Type *Ty = I.getType()->getScalarType();
  APInt Max = APInt::getLowBitsSet(Ty->getIntegerBitWidth(),
                                   Ty->getIntegerBitWidth() - Signed);
  return AMDGPU::buildEachElement(
      B, I.getType(), I.getArgOperand(0), [&](ArrayRef<Value *> Args) {
        Value *X = extendToFloat(B, Args[0]);
        // The first value that is too large, which may be an infinity.
        APFloat Limit =
            scalbn(APFloat::getOne(X->getType()->getFltSemantics()),
                   Max.getActiveBits(), RoundingMode::NearestTiesToEven);
        Value *Zero = Constant::getNullValue(Ty);
        Value *Result = Signed ? B.CreateFPToSI(X, Ty) : B.CreateFPToUI(X, Ty);
        Result = B.CreateSelect(
            B.CreateFCmpOGE(X, ConstantFP::get(X->getType(), Limit)),
            B.getInt(Max), Result);
        if (!Signed)
          return B.CreateSelect(
              B.CreateFCmpULE(X, ConstantFP::getZero(X->getType())), Zero,
              Result);
        Result = B.CreateSelect(
            B.CreateFCmpOLE(X, ConstantFP::get(X->getType(), -Limit)),
            B.getInt(~Max), Result);
        return B.CreateSelect(B.CreateFCmpUNO(X, X), Zero, Result);
      });
}

static Value *expandLdexp(IRBuilderBase &B, IntrinsicInst &I) {
  Value *Exponent = buildClamp(B, I.getArgOperand(1), 32, /*Signed=*/true);
  return B.CreateLdexp(
      I.getArgOperand(0),
      B.CreateSExtOrTrunc(Exponent,
                          Exponent->getType()->getWithNewBitWidth(32)));
}

static Value *buildPair(IRBuilderBase &B, Type *Ty, Value *First,
                        Value *Second) {
  return B.CreateInsertValue(
      B.CreateInsertValue(PoisonValue::get(Ty), First, 0), Second, 1);
}

static Value *expandFrexp(IRBuilderBase &B, IntrinsicInst &I) {
  Value *X = I.getArgOperand(0);
  Type *ExponentTy = I.getType()->getStructElementType(1);
  Value *Parts = B.CreateIntrinsic(
      Intrinsic::frexp, {X->getType(), ExponentTy->getWithNewBitWidth(32)}, X);
  Value *Fraction = B.CreateExtractValue(Parts, 0);
  Value *Exponent =
      B.CreateSExtOrTrunc(B.CreateExtractValue(Parts, 1), ExponentTy);
  return buildPair(B, I.getType(), Fraction, Exponent);
}

static Value *expandModf(IRBuilderBase &B, IntrinsicInst &I) {
  Value *X = I.getArgOperand(0);
  Value *Whole = B.CreateUnaryIntrinsic(Intrinsic::trunc, X);
  // The compare makes the fraction of an infinity zero.
  Value *IsWhole = B.CreateFCmpOEQ(X, Whole);
  Value *Fraction = B.CreateSelect(IsWhole, ConstantFP::getZero(X->getType()),
                                   B.CreateFSub(X, Whole));
  return buildPair(B, I.getType(), B.CreateCopySign(Fraction, X), Whole);
}

static Value *expandSinCos(IRBuilderBase &B, IntrinsicInst &I) {
  Value *Sin = B.CreateUnaryIntrinsic(Intrinsic::sin, I.getArgOperand(0));
  Value *Cos = B.CreateUnaryIntrinsic(Intrinsic::cos, I.getArgOperand(0));
  return buildPair(B, I.getType(), Sin, Cos);
}

/// Raises \p X to the unsigned power \p N by squaring, in a loop before \p I.
static Value *buildPowerLoop(IRBuilderBase &B, Instruction &I, Value *X,
                             Value *N) {
  BasicBlock *Entry = I.getParent();
  BasicBlock *Loop = Entry->splitBasicBlock(&I, "powi");
  BasicBlock *Exit = Loop->splitBasicBlock(&I, "powi.end");
  Loop->getTerminator()->eraseFromParent();

  B.SetInsertPoint(Loop);
  auto StartFrom = [&](Value *First) {
    PHINode *Phi = B.CreatePHI(First->getType(), 2);
    Phi->addIncoming(First, Entry);
    return Phi;
  };
  PHINode *Product = StartFrom(ConstantFP::get(X->getType(), 1.0));
  PHINode *Square = StartFrom(X);
  PHINode *Bits = StartFrom(N);
  Value *IsOdd = B.CreateTrunc(Bits, B.getInt1Ty());
  Value *Result = B.CreateSelect(IsOdd, B.CreateFMul(Product, Square), Product);
  Value *Rest = B.CreateLShr(Bits, 1);
  Product->addIncoming(Result, Loop);
  Square->addIncoming(B.CreateFMul(Square, Square), Loop);
  Bits->addIncoming(Rest, Loop);
  B.CreateCondBr(B.CreateIsNull(Rest), Exit, Loop);
  B.SetInsertPoint(&I);
  return Result;
}

static Value *expandPowi(IRBuilderBase &B, IntrinsicInst &I) {
  Value *X = I.getArgOperand(0);
  Value *N = I.getArgOperand(1);
  Value *One = ConstantFP::get(X->getType(), 1.0);
  if (auto *Constant = dyn_cast<ConstantInt>(N)) {
    Value *Result = nullptr;
    APInt Bits = Constant->getValue().abs();
    for (unsigned Bit : seq(Bits.getActiveBits())) {
      if (Bit)
        X = B.CreateFMul(X, X);
      if (Bits[Bit])
        Result = Result ? B.CreateFMul(Result, X) : X;
    }
    if (!Result)
      return One;
    return Constant->isNegative() ? B.CreateFDiv(One, Result) : Result;
  }
  Value *Result = buildPowerLoop(
      B, I, X, B.CreateBinaryIntrinsic(Intrinsic::abs, N, B.getFalse()));
  Value *Inverse = B.CreateFDiv(One, Result);
  return B.CreateSelect(B.CreateIsNeg(N), Inverse, Result);
}

static RoundingMode getRoundingMode(const IntrinsicInst &I) {
  Metadata *Mode = cast<MetadataAsValue>(I.getArgOperand(1))->getMetadata();
  return *convertStrToRoundingMode(cast<MDString>(Mode)->getString());
}

/// Narrows \p X to 16 bits, and then steps to the neighbor if \p Mode says so.
static Value *buildRoundInSoftware(IRBuilderBase &B, Value *X, Type *Ty,
                                   RoundingMode Mode) {
  Value *Nearest = B.CreateFPTrunc(X, Ty);
  if (Mode == RoundingMode::NearestTiesToEven)
    return Nearest;
  Value *Rounded = buildAbs(B, B.CreateFPExt(Nearest, X->getType()));
  Value *Exact = buildAbs(B, X);
  Value *Bits = B.CreateBitCast(Nearest, B.getInt16Ty());
  Value *Result = B.CreateSub(
      Bits, B.CreateZExt(B.CreateFCmpOGT(Rounded, Exact), B.getInt16Ty()));
  if (Mode != RoundingMode::TowardZero) {
    Value *Larger = B.CreateAdd(
        Bits, B.CreateZExt(B.CreateFCmpOLT(Rounded, Exact), B.getInt16Ty()));
    Value *Grows = Mode == RoundingMode::TowardNegative
                       ? B.CreateIsNeg(Bits)
                       : B.CreateIsNotNeg(Bits);
    Result = B.CreateSelect(Grows, Larger, Result);
  }
  return B.CreateBitCast(Result, Ty);
}

template <bool InSoftware>
static Value *expandRoundingTruncation(IRBuilderBase &B, IntrinsicInst &I) {
  Type *Ty = I.getType()->getScalarType();
  return AMDGPU::buildEachElement(
      B, I.getType(), I.getArgOperand(0),
      [&](ArrayRef<Value *> Args) -> Value * {
        Value *X = Args[0];
        if (X->getType()->isDoubleTy() && !Ty->isFloatTy())
          X = AMDGPU::buildRoundToOdd(B, X);
        if (InSoftware)
          return buildRoundInSoftware(B, X, Ty, getRoundingMode(I));
        return B.CreateIntrinsic(Ty, Intrinsic::fptrunc_round,
                                 {X, I.getArgOperand(1)});
      });
}

static Value *expandRoundToInteger(IRBuilderBase &B, IntrinsicInst &I) {
  bool TiesAway =
      is_contained({Intrinsic::lround, Intrinsic::llround}, I.getIntrinsicID());
  Value *Whole =
      B.CreateUnaryIntrinsic(TiesAway ? Intrinsic::round : Intrinsic::rint,
                             extendToFloat(B, I.getArgOperand(0)));
  return B.CreateFPToSI(Whole, I.getType());
}

static Value *expandFence(IRBuilderBase &B, IntrinsicInst &I) {
  Value *X = extendToFloat(B, I.getArgOperand(0));
  return B.CreateFPTrunc(B.CreateArithmeticFence(X, X->getType()), I.getType());
}

static Value *expandExtractLastActive(IRBuilderBase &B, IntrinsicInst &I) {
  Value *Data = I.getArgOperand(0);
  Value *Result = I.getArgOperand(2);
  for (unsigned Lane :
       seq(cast<FixedVectorType>(Data->getType())->getNumElements())) {
    Value *Active = B.CreateExtractElement(I.getArgOperand(1), Lane);
    Result = B.CreateSelect(Active, B.CreateExtractElement(Data, Lane), Result);
  }
  return Result;
}

/// The legalizer compresses in memory, where it can only address whole bytes.
static Value *expandCompress(IRBuilderBase &B, IntrinsicInst &I) {
  Type *Ty = I.getType();
  Type *WideTy =
      Ty->getWithNewBitWidth(std::max(bit_ceil(Ty->getScalarSizeInBits()), 8u));
  Value *Data = B.CreateZExt(I.getArgOperand(0), WideTy);
  Value *Rest = B.CreateZExt(I.getArgOperand(2), WideTy);
  return B.CreateTrunc(B.CreateIntrinsic(WideTy, I.getIntrinsicID(),
                                         {Data, I.getArgOperand(1), Rest}),
                       Ty);
}

/// Performs the conversion or the frem \p I on floats.
static Value *expandInFloat(IRBuilderBase &B, Instruction &I) {
  Value *X = extendToFloat(B, I.getOperand(0));
  if (auto *Cast = dyn_cast<CastInst>(&I))
    return B.CreateCast(Cast->getOpcode(), X, I.getType());
  Value *Y = extendToFloat(B, I.getOperand(1));
  return B.CreateFPTrunc(B.CreateFRem(X, Y), I.getType());
}

using Expansion = Value *(*)(IRBuilderBase &, IntrinsicInst &);

static Expansion getExpansion(const IntrinsicInst &I, const GCNSubtarget &ST,
                              bool GlobalISel) {
  if (I.arg_empty() || I.getArgOperand(0)->getType()->isScalableTy())
    return nullptr;
  Type *Ty = I.getArgOperand(0)->getType()->getScalarType();
  unsigned Width = Ty->getScalarSizeInBits();
  if (Ty->isFloatingPointTy() && Width > 64)
    return nullptr;

  auto IsNativeExponent = [&](Type *ExponentTy) {
    unsigned Bits = ExponentTy->getScalarSizeInBits();
    return Bits == 32 || (Bits <= 16 && Ty->isHalfTy());
  };

  switch (I.getIntrinsicID()) {
  case Intrinsic::fshl:
  case Intrinsic::fshr:
    return Width > 64 && !isPowerOf2_32(Width) ? expandFunnelShift : nullptr;
  case Intrinsic::sdiv_fix:
  case Intrinsic::sdiv_fix_sat:
  case Intrinsic::smul_fix:
  case Intrinsic::smul_fix_sat:
  case Intrinsic::udiv_fix:
  case Intrinsic::udiv_fix_sat:
  case Intrinsic::umul_fix:
  case Intrinsic::umul_fix_sat:
    return expandFixedPoint;
  case Intrinsic::experimental_vector_extract_last_active:
    return expandExtractLastActive;
  case Intrinsic::experimental_vector_compress:
    return Width % 8 != 0 ? expandCompress : nullptr;
  case Intrinsic::clmul:
    return expandCarrylessMultiply;
  case Intrinsic::fptosi_sat:
  case Intrinsic::fptoui_sat:
    return I.getType()->getScalarSizeInBits() > 64 ? expandSaturatingConversion
                                                   : nullptr;
  case Intrinsic::ldexp:
    return IsNativeExponent(I.getArgOperand(1)->getType()) ? nullptr
                                                           : expandLdexp;
  case Intrinsic::frexp: {
    Type *ExponentTy = I.getType()->getStructElementType(1);
    bool Native = IsNativeExponent(ExponentTy) ||
                  (Ty->isBFloatTy() && ExponentTy->isIntegerTy(16));
    return Native ? nullptr : expandFrexp;
  }
  case Intrinsic::fma:
    if (!Ty->isBFloatTy() || I.hasApproxFunc())
      return nullptr;
    if (!ST.hasBF16PackedInsts())
      return AMDGPU::expandBF16FMAInFloat;
    return I.getType()->getPrimitiveSizeInBits() == 16
               ? AMDGPU::expandBF16FMAAsPair
               : nullptr;
  case Intrinsic::modf:
    return expandModf;
  case Intrinsic::sincos:
    return GlobalISel && !Ty->isDoubleTy() ? expandSinCos : nullptr;
  case Intrinsic::pow:
    return AMDGPU::canExpandPow(I) ? AMDGPU::expandPow : nullptr;
  case Intrinsic::powi:
    if (!isa<ConstantInt>(I.getArgOperand(1)))
      return Ty->isDoubleTy() ? expandPowi : AMDGPU::expandPow;
    // Only SelectionDAG always multiplies out a constant, unless for size.
    return Ty->isDoubleTy() || GlobalISel || I.getFunction()->hasOptSize()
               ? expandPowi
               : nullptr;
  case Intrinsic::llrint:
  case Intrinsic::llround:
  case Intrinsic::lrint:
  case Intrinsic::lround:
    return Ty->isBFloatTy() || I.getType()->getScalarSizeInBits() > 64
               ? expandRoundToInteger
               : nullptr;
  case Intrinsic::fptrunc_round: {
    Type *To = I.getType();
    if (getRoundingMode(I) == RoundingMode::NearestTiesToAway)
      return nullptr;
    if (To->getScalarType()->isBFloatTy() ||
        (To->getScalarType()->isHalfTy() && !ST.has16BitInsts()))
      return expandRoundingTruncation<true>;
    bool Native = To->getScalarSizeInBits() * 2 == Width;
    if (auto *VecTy = dyn_cast<FixedVectorType>(To))
      Native &= isPowerOf2_32(VecTy->getNumElements()) ||
                VecTy->getNumElements() == 3;
    return Native ? nullptr : expandRoundingTruncation<false>;
  }
  case Intrinsic::arithmetic_fence:
    return Width == 16 && !ST.has16BitInsts() ? expandFence : nullptr;
  default:
    return nullptr;
  }
}

static bool needsFloat(const Instruction &I) {
  return (I.getOpcode() == Instruction::FRem ||
          (isa<FPToSIInst, FPToUIInst>(I) &&
           I.getType()->isIntOrIntVectorTy(1))) &&
         I.getOperand(0)->getType()->getScalarType()->isBFloatTy();
}

bool AMDGPU::expandArithmetic(Function &F, const TargetMachine &TM) {
  const GCNSubtarget &ST = TM.getSubtarget<GCNSubtarget>(F);
  SmallVector<std::pair<Instruction *, Expansion>> Worklist;
  for (Instruction &I : instructions(F)) {
    auto *II = dyn_cast<IntrinsicInst>(&I);
    Expansion Expand =
        II ? getExpansion(*II, ST, TM.Options.EnableGlobalISel) : nullptr;
    if (Expand || needsFloat(I))
      Worklist.emplace_back(&I, Expand);
  }

  for (auto [I, Expand] : Worklist) {
    IRBuilder<> B(I);
    if (isa<FPMathOperator>(I)) {
      // An intermediate value may be infinite where the result is not.
      FastMathFlags Flags = I->getFastMathFlags();
      Flags.setNoInfs(false);
      Flags.setNoNaNs(false);
      B.setFastMathFlags(Flags);
    }
    I->replaceAllUsesWith(Expand ? Expand(B, cast<IntrinsicInst>(*I))
                                 : expandInFloat(B, *I));
    I->eraseFromParent();
  }
  return !Worklist.empty();
}
