//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The instructions round as the MODE register says and do not trap, so most
/// constrained operations need the same code as the ordinary ones. But that
/// code must not be folded, merged with an earlier copy, or moved across a
/// change of the environment. So its operands and its result are pinned: each
/// passes through an empty assembly statement with side effects.
///
/// Where the ordinary code only rounds to nearest, the last step is made an
/// instruction that follows the mode.
///
//===----------------------------------------------------------------------===//

#include "AMDGPUExpandStrictFP.h"
#include "AMDGPUExpandArithmetic.h"
#include "GCNSubtarget.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Support/KnownBits.h"
#include "llvm/Target/TargetMachine.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

/// \returns true if \p I converts an integer that always fits its result.
static bool isExactConversion(const ConstrainedFPIntrinsic &I) {
  Intrinsic::ID ID = I.getIntrinsicID();
  if (ID != Intrinsic::experimental_constrained_sitofp &&
      ID != Intrinsic::experimental_constrained_uitofp)
    return false;
  Value *X = I.getArgOperand(0);
  unsigned Bits =
      ID == Intrinsic::experimental_constrained_sitofp
          ? ComputeMaxSignificantBits(X, I.getDataLayout())
          : computeKnownBits(X, I.getDataLayout()).countMaxActiveBits();
  return Bits <= APFloat::semanticsPrecision(
                     I.getType()->getScalarType()->getFltSemantics());
}

/// \returns true if the rounding mode of \p I matters and may not be nearest.
static bool mayBeDirected(const ConstrainedFPIntrinsic &I) {
  return I.getRoundingMode().value_or(RoundingMode::NearestTiesToEven) !=
             RoundingMode::NearestTiesToEven &&
         !isExactConversion(I);
}

namespace {

/// Expands one constrained intrinsic, an element at a time.
class StrictExpander {
  ConstrainedFPIntrinsic &I;
  IRBuilder<> B;
  const bool Directed;

  Value *pin(Value *V);
  Value *extend(Value *X);
  Value *narrow(Value *X, Type *Ty);
  Value *narrowToBFloat(Value *X);
  Value *convertInteger(Value *X, Type *Ty, bool Signed);
  Value *roundToIntegral(Value *X);
  Value *setRounding(Value *Mode);
  Value *getNearestAndError(ArrayRef<Value *> Args, Value *&Error,
                            Value *&Exponent);
  Value *divideOrRoot(ArrayRef<Value *> Args);
  Value *buildOrdinary(Type *Ty, ArrayRef<Value *> Args);
  Value *expandElement(Type *Ty, ArrayRef<Value *> Args);

public:
  explicit StrictExpander(ConstrainedFPIntrinsic &I)
      : I(I), B(&I), Directed(mayBeDirected(I)) {}

  Value *expand();
};

} // end anonymous namespace

/// \returns \p V as a value that the compiler knows nothing of, and that is
/// computed no later, and used no earlier, than here.
Value *StrictExpander::pin(Value *V) {
  Type *Ty = V->getType();
  unsigned Bits = Ty->getScalarSizeInBits();
  if (Bits > 64)
    return V;
  Type *IntTy = B.getIntNTy(Bits);
  Type *RegTy = Bits > 32 ? B.getInt64Ty() : B.getInt32Ty();
  InlineAsm *Asm = InlineAsm::get(FunctionType::get(RegTy, RegTy, false), "",
                                  "=v,0", /*hasSideEffects=*/true);
  CallInst *Call =
      B.CreateCall(Asm, B.CreateZExt(B.CreateBitCast(V, IntTy), RegTy));
  Call->setOnlyAccessesInaccessibleMemory();
  Call->setDoesNotThrow();
  return B.CreateBitCast(B.CreateTrunc(Call, IntTy), Ty);
}

Value *StrictExpander::extend(Value *X) {
  return X->getType()->is16bitFPTy() ? B.CreateFPExt(X, B.getFloatTy()) : X;
}

Value *StrictExpander::narrowToBFloat(Value *X) {
  // The last bit that stays and the 16 that go are a number in [0, 2). Adding
  // 2^23 rounds it to an integer, in the direction that X's sign calls for.
  Value *Bits = B.CreateBitCast(X, B.getInt32Ty());
  Value *Tail =
      B.CreateFMul(B.CreateUIToFP(B.CreateAnd(Bits, 0x1ffff), B.getFloatTy()),
                   ConstantFP::get(B.getFloatTy(), 0x1p-16));
  Value *Big = B.CreateCopySign(ConstantFP::get(B.getFloatTy(), 0x1p23), X);
  Value *Sum = B.CreateFAdd(B.CreateCopySign(Tail, X), Big);
  Value *Rounded = B.CreateAnd(B.CreateBitCast(Sum, B.getInt32Ty()), 3);

  Value *High = B.CreateLShr(Bits, 16);
  Value *Number = B.CreateAdd(B.CreateAnd(High, 0xfffe), Rounded);
  Value *QuietNaN = B.CreateOr(High, 0x40);
  Value *Result = B.CreateSelect(B.CreateFCmpUNO(X, X), QuietNaN, Number);
  return B.CreateBitCast(B.CreateTrunc(Result, B.getInt16Ty()),
                         B.getBFloatTy());
}

Value *StrictExpander::narrow(Value *X, Type *Ty) {
  if (!Directed || !Ty->is16bitFPTy())
    return B.CreateFPTrunc(X, Ty);
  if (X->getType()->isDoubleTy())
    X = AMDGPU::buildRoundToOdd(B, X);
  // The pin keeps the conversion apart from the operation before it.
  return Ty->isBFloatTy() ? narrowToBFloat(X) : B.CreateFPTrunc(pin(X), Ty);
}

Value *StrictExpander::convertInteger(Value *X, Type *Ty, bool Signed) {
  auto Convert = [&](Value *V, Type *To) {
    return Signed ? B.CreateSIToFP(V, To) : B.CreateUIToFP(V, To);
  };
  // The conversion to bfloat would round twice.
  Type *IntTy = X->getType();
  unsigned Width = IntTy->getIntegerBitWidth();
  bool ViaDouble = Ty->isBFloatTy() && Width > 24;
  if (!ViaDouble && (!Directed || Width <= 64))
    return narrow(Convert(X, Ty->is16bitFPTy() ? B.getFloatTy() : Ty), Ty);

  // Keep the leading bits, and note in the last of them if any others are set.
  // Only a result of type double needs more than a double holds.
  unsigned Kept = Ty->isDoubleTy() ? 62 : 52;
  if (Width <= Kept)
    return narrow(Convert(X, B.getDoubleTy()), Ty);
  Value *Magnitude = Signed ? B.CreateXor(X, B.CreateAShr(X, Width - 1)) : X;
  Value *Zeros = B.CreateTrunc(
      B.CreateBinaryIntrinsic(Intrinsic::ctlz, Magnitude, B.getFalse()),
      B.getInt32Ty());
  Value *Dropped = B.CreateBinaryIntrinsic(Intrinsic::usub_sat,
                                           B.getInt32(Width - Kept), Zeros);
  Value *Shift = B.CreateZExt(Dropped, IntTy);
  Value *Leading = Signed ? B.CreateAShr(X, Shift) : B.CreateLShr(X, Shift);
  Value *Lost = B.CreateICmpNE(B.CreateShl(Leading, Shift), X);
  Leading = B.CreateIntCast(Leading, B.getInt64Ty(), Signed);
  Leading = B.CreateOr(Leading, B.CreateZExt(Lost, B.getInt64Ty()));
  return narrow(B.CreateLdexp(Convert(Leading, B.getDoubleTy()), Dropped), Ty);
}

Value *StrictExpander::roundToIntegral(Value *X) {
  if (!Directed)
    return B.CreateUnaryIntrinsic(Intrinsic::roundeven, X);

  // From this magnitude on, all numbers are integers.
  Value *Limit = ConstantFP::get(X->getType(),
                                 X->getType()->isDoubleTy() ? 0x1p52 : 0x1p23);
  Value *Big = B.CreateCopySign(Limit, X);
  Value *Rounded = B.CreateCopySign(B.CreateFSub(B.CreateFAdd(X, Big), Big), X);
  Value *IsIntegral =
      B.CreateFCmpOGE(B.CreateUnaryIntrinsic(Intrinsic::fabs, X), Limit);
  return B.CreateSelect(IsIntegral, X, Rounded);
}

/// \returns the mode that was set before.
Value *StrictExpander::setRounding(Value *Mode) {
  Value *Old = B.CreateIntrinsic(Intrinsic::get_rounding, {});
  B.CreateIntrinsic(Intrinsic::set_rounding, Mode);
  return Old;
}

/// \returns the quotient or the root of \p Args, rounded to nearest and divided
/// by 2 to the \p Exponent, which keeps it clear of the subnormals. \p Error
/// points towards the exact result, and does not go past it.
Value *StrictExpander::getNearestAndError(ArrayRef<Value *> Args, Value *&Error,
                                          Value *&Exponent) {
  Type *Ty = Args[0]->getType();
  auto Split = [&](Value *V) {
    Value *Parts = B.CreateIntrinsic(Intrinsic::frexp, {Ty, B.getInt32Ty()}, V);
    Value *Fraction = B.CreateExtractValue(Parts, 0);
    return std::pair(Fraction, B.CreateExtractValue(Parts, 1));
  };
  auto [X, ExpX] = Split(pin(Args[0]));
  if (Args.size() == 1) {
    X = B.CreateLdexp(X, B.CreateAnd(ExpX, 1));
    Value *Root = B.CreateUnaryIntrinsic(Intrinsic::sqrt, X);
    Value *Rest = B.CreateFMA(B.CreateFNeg(Root), Root, X);
    Error = B.CreateFMul(Rest, ConstantFP::get(Ty, 0.25));
    Exponent = B.CreateAShr(ExpX, 1);
    return Root;
  }

  auto [Y, ExpY] = Split(pin(Args[1]));
  Value *Quotient = B.CreateFDiv(X, Y);
  Value *Rest = B.CreateFMA(B.CreateFNeg(Quotient), Y, X);
  Error = B.CreateFMul(Rest, Y);
  Exponent = B.CreateSub(ExpX, ExpY);
  return Quotient;
}

/// The sequences for a division and a square root need rounding to nearest.
Value *StrictExpander::divideOrRoot(ArrayRef<Value *> Args) {
  Type *Ty = Args[0]->getType();
  Value *Nearest = B.getInt32(unsigned(RoundingMode::NearestTiesToEven));
  Value *IsNearest =
      B.CreateICmpEQ(B.CreateIntrinsic(Intrinsic::get_rounding, {}), Nearest);
  Instruction *Usual, *Other;
  SplitBlockAndInsertIfThenElse(IsNearest, I.getIterator(), &Usual, &Other);

  B.SetInsertPoint(Usual);
  Value *Ordinary = pin(buildOrdinary(Ty, Args));

  B.SetInsertPoint(Other);
  Value *Mode = setRounding(Nearest);
  Value *Error, *Exponent;
  Value *Scaled = pin(getNearestAndError(Args, Error, Exponent));
  Error = pin(Error);
  B.CreateIntrinsic(Intrinsic::set_rounding, Mode);
  Scaled = pin(Scaled);
  Value *IsInexact = B.CreateFCmpONE(Error, ConstantFP::getZero(Ty));
  Scaled = B.CreateSelect(IsInexact, B.CreateFAdd(Scaled, Error), Scaled);
  Value *Corrected = pin(B.CreateLdexp(Scaled, Exponent));

  B.SetInsertPoint(&I);
  PHINode *Result = B.CreatePHI(Ty, 2);
  Result->addIncoming(Ordinary, Usual->getParent());
  Result->addIncoming(Corrected, Other->getParent());
  return Result;
}

Value *StrictExpander::buildOrdinary(Type *Ty, ArrayRef<Value *> Args) {
  if (auto *Cmp = dyn_cast<ConstrainedFPCmpIntrinsic>(&I))
    return B.CreateFCmp(Cmp->getPredicate(), Args[0], Args[1]);

  unsigned Opcode = 0;
  Intrinsic::ID ID = Intrinsic::not_intrinsic;
  switch (I.getIntrinsicID()) {
#define INSTRUCTION(NAME, ARGS, ROUNDS, INTRINSIC)                             \
  case Intrinsic::INTRINSIC:                                                   \
    Opcode = Instruction::NAME;                                                \
    break;
#define FUNCTION(NAME, ARGS, ROUNDS, INTRINSIC)                                \
  case Intrinsic::INTRINSIC:                                                   \
    ID = Intrinsic::NAME;                                                      \
    break;
#include "llvm/IR/ConstrainedOps.def"
  default:
    llvm_unreachable("not a constrained intrinsic");
  }
  if (ID != Intrinsic::not_intrinsic)
    return B.CreateIntrinsic(Ty, ID, Args);
  if (Instruction::isCast(Opcode))
    return B.CreateCast(Instruction::CastOps(Opcode), Args[0], Ty);
  return B.CreateNAryOp(Opcode, Args);
}

Value *StrictExpander::expandElement(Type *Ty, ArrayRef<Value *> Args) {
  SmallVector<Value *, 3> Wide;
  for (Value *Arg : Args)
    Wide.push_back(extend(Arg));
  Type *WideTy = Ty->is16bitFPTy() ? B.getFloatTy() : Ty;

  switch (I.getIntrinsicID()) {
  case Intrinsic::experimental_constrained_fptrunc:
    return narrow(Args[0], Ty);
  case Intrinsic::experimental_constrained_sitofp:
    return convertInteger(Args[0], Ty, /*Signed=*/true);
  case Intrinsic::experimental_constrained_uitofp:
    return convertInteger(Args[0], Ty, /*Signed=*/false);
  case Intrinsic::experimental_constrained_nearbyint:
  case Intrinsic::experimental_constrained_rint:
    return B.CreateFPTrunc(roundToIntegral(Wide[0]), Ty);
  case Intrinsic::experimental_constrained_llrint:
  case Intrinsic::experimental_constrained_lrint:
    return B.CreateFPToSI(roundToIntegral(Wide[0]), Ty);
  case Intrinsic::experimental_constrained_fdiv:
  case Intrinsic::experimental_constrained_sqrt:
    return Directed ? narrow(divideOrRoot(Wide), Ty) : buildOrdinary(Ty, Args);
  case Intrinsic::experimental_constrained_frem: {
    // The result is exact, but the steps count on rounding to nearest.
    if (!Directed)
      return buildOrdinary(Ty, Args);
    Value *Mode =
        setRounding(B.getInt32(unsigned(RoundingMode::NearestTiesToEven)));
    Value *X = pin(Args[0]);
    Value *Result = pin(B.CreateFRem(X, pin(Args[1])));
    B.CreateIntrinsic(Intrinsic::set_rounding, Mode);
    return Result;
  }
  case Intrinsic::experimental_constrained_fadd:
  case Intrinsic::experimental_constrained_fma:
  case Intrinsic::experimental_constrained_fmul:
  case Intrinsic::experimental_constrained_fmuladd:
  case Intrinsic::experimental_constrained_fsub:
  case Intrinsic::experimental_constrained_ldexp:
    if (Directed && Ty->isBFloatTy())
      return narrow(buildOrdinary(WideTy, Wide), Ty);
    return buildOrdinary(Ty, Args);
  default:
    return buildOrdinary(Ty, Args);
  }
}

Value *StrictExpander::expand() {
  bool Observable =
      (I.getRoundingMode() || I.getExceptionBehavior() != fp::ebIgnore) &&
      !isExactConversion(I);
  SmallVector<Value *, 3> Operands(
      ArrayRef(I.arg_begin(), I.getNonMetadataArgCount()));
  return AMDGPU::buildEachElement(B, I.getType(), Operands,
                                  [&](ArrayRef<Value *> Args) {
                                    Type *Ty = I.getType()->getScalarType();
                                    if (!Observable)
                                      return buildOrdinary(Ty, Args);
                                    SmallVector<Value *, 3> Pinned;
                                    for (Value *Arg : Args)
                                      Pinned.push_back(pin(Arg));
                                    return pin(expandElement(Ty, Pinned));
                                  });
}

/// \returns true if \p I is selected as it is, and keeps its place.
static bool isSelectable(const ConstrainedFPIntrinsic &I,
                         const GCNSubtarget &ST, bool GlobalISel) {
  Type *To = I.getType()->getScalarType();
  Type *From = I.getArgOperand(0)->getType()->getScalarType();
  if (To->isBFloatTy() || From->isBFloatTy())
    return false;
  bool Native = !From->isHalfTy() || ST.has16BitInsts();

  switch (I.getIntrinsicID()) {
  case Intrinsic::experimental_constrained_fadd:
  case Intrinsic::experimental_constrained_fma:
  case Intrinsic::experimental_constrained_fmul:
  case Intrinsic::experimental_constrained_fsub:
    return Native;
  case Intrinsic::experimental_constrained_ldexp:
    return Native && I.getArgOperand(1)->getType()->isIntOrIntVectorTy(32);
  case Intrinsic::experimental_constrained_fpext:
    return !GlobalISel;
  case Intrinsic::experimental_constrained_fptrunc:
    // From double, SelectionDAG selects the ordinary node, which may move.
    return !GlobalISel &&
           (From->isFloatTy() || (To->isFloatTy() && !mayBeDirected(I)));
  default:
    return false;
  }
}

/// \returns true for the types that have no ordinary operations either.
static bool hasUnsupportedType(const ConstrainedFPIntrinsic &I) {
  return any_of(
      std::array{I.getType(), I.getArgOperand(0)->getType()}, [](Type *Ty) {
        return Ty->isScalableTy() ||
               (Ty->isFPOrFPVectorTy() && Ty->getScalarSizeInBits() > 64);
      });
}

bool AMDGPU::expandStrictFP(Function &F, const TargetMachine &TM) {
  SmallVector<ConstrainedFPIntrinsic *> Worklist;
  for (Instruction &I : instructions(F)) {
    auto *Strict = dyn_cast<ConstrainedFPIntrinsic>(&I);
    if (Strict && !hasUnsupportedType(*Strict) &&
        !isSelectable(*Strict, TM.getSubtarget<GCNSubtarget>(F),
                      TM.Options.EnableGlobalISel))
      Worklist.push_back(Strict);
  }

  for (ConstrainedFPIntrinsic *I : Worklist) {
    I->replaceAllUsesWith(StrictExpander(*I).expand());
    I->eraseFromParent();
  }
  return !Worklist.empty();
}
