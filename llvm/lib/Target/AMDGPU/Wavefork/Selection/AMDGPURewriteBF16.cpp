//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// GlobalISel has one type for bfloat, half and i16, so it can move a bfloat
/// but not compute with it. As in SelectionDAG, each operation is done on
/// floats and its result rounded. Afterwards a bfloat is only cast to and from
/// an i16, or used by an instruction that the GPU has for it.
///
//===----------------------------------------------------------------------===//

#include "AMDGPURewriteBF16.h"
#include "AMDGPUTranslateBF16.h"
#include "GCNSubtarget.h"
#include "Wavefork/Lowering/AMDGPUExpandArithmetic.h"
#include "Wavefork/Tuning/AMDGPUTuning.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Target/CGPassBuilderOption.h"
#include "llvm/Target/TargetMachine.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::PatternMatch;

static bool isBF16(const Value *V) {
  return V->getType()->getScalarType()->isBFloatTy();
}

bool AMDGPU::computesBF16InGlobalISel() {
  return isTuningEnabled() || getCGPassBuilderOption().EnableGlobalISelAbort ==
                                  GlobalISelAbortMode::Enable;
}

static bool onlyMovesData(Intrinsic::ID ID) {
  switch (ID) {
  case Intrinsic::amdgcn_ds_load_tr16_b128:
  case Intrinsic::amdgcn_ds_read_tr16_b64:
  case Intrinsic::amdgcn_global_load_tr_b128:
  case Intrinsic::amdgcn_mov_dpp:
  case Intrinsic::amdgcn_mov_dpp8:
  case Intrinsic::amdgcn_permlane16:
  case Intrinsic::amdgcn_permlane64:
  case Intrinsic::amdgcn_permlanex16:
  case Intrinsic::amdgcn_raw_atomic_buffer_load:
  case Intrinsic::amdgcn_raw_buffer_load:
  case Intrinsic::amdgcn_raw_buffer_store:
  case Intrinsic::amdgcn_raw_ptr_atomic_buffer_load:
  case Intrinsic::amdgcn_raw_ptr_buffer_load:
  case Intrinsic::amdgcn_raw_ptr_buffer_store:
  case Intrinsic::amdgcn_readfirstlane:
  case Intrinsic::amdgcn_readlane:
  case Intrinsic::amdgcn_s_buffer_load:
  case Intrinsic::amdgcn_set_inactive:
  case Intrinsic::amdgcn_set_inactive_chain_arg:
  case Intrinsic::amdgcn_softwqm:
  case Intrinsic::amdgcn_strict_wqm:
  case Intrinsic::amdgcn_strict_wwm:
  case Intrinsic::amdgcn_struct_atomic_buffer_load:
  case Intrinsic::amdgcn_struct_buffer_load:
  case Intrinsic::amdgcn_struct_buffer_store:
  case Intrinsic::amdgcn_struct_ptr_atomic_buffer_load:
  case Intrinsic::amdgcn_struct_ptr_buffer_load:
  case Intrinsic::amdgcn_struct_ptr_buffer_store:
  case Intrinsic::amdgcn_update_dpp:
  case Intrinsic::amdgcn_wave_shuffle:
  case Intrinsic::amdgcn_wqm:
  case Intrinsic::amdgcn_writelane:
  case Intrinsic::amdgcn_wwm:
    return true;
  default:
    return false;
  }
}

static bool isBufferAddition(Intrinsic::ID ID) {
  return ID == Intrinsic::amdgcn_raw_buffer_atomic_fadd ||
         ID == Intrinsic::amdgcn_raw_ptr_buffer_atomic_fadd ||
         ID == Intrinsic::amdgcn_struct_buffer_atomic_fadd ||
         ID == Intrinsic::amdgcn_struct_ptr_buffer_atomic_fadd;
}

bool AMDGPU::translatesBF16Call(const CallBase &Call, const TargetMachine &TM) {
  if (!computesBF16InGlobalISel())
    return false;
  Intrinsic::ID ID = Call.getIntrinsicID();
  if (ID == Intrinsic::not_intrinsic)
    return TM.getSubtarget<GCNSubtarget>(*Call.getFunction()).has16BitInsts();
  if (onlyMovesData(ID) || isBufferAddition(ID))
    return true;
  // Most overloaded intrinsics choose their instruction by the type.
  return Intrinsic::isTargetIntrinsic(ID) &&
         (!Intrinsic::isOverloaded(ID) ||
          Intrinsic::getBaseName(ID).contains("bf16"));
}

namespace {

class Rewriter {
public:
  Rewriter(Instruction &I, const GCNSubtarget &ST) : I(I), ST(ST), B(&I) {}

  /// \returns a form of the instruction and its operands that suits the GPU's
  /// bf16 instructions better, or null.
  Value *combine();

  /// \returns what stands for the instruction, or null if that stays.
  Value *rewrite();

private:
  Type *like(Value *V, Type *Element) {
    return V->getType()->getWithNewType(Element);
  }
  Value *toBits(Value *V) {
    return isBF16(V) ? B.CreateBitCast(V, like(V, B.getInt16Ty())) : V;
  }
  Value *fromBits(Value *V) {
    return B.CreateBitCast(V, like(V, B.getBFloatTy()));
  }
  Value *operand(unsigned N) { return widen(I.getOperand(N)); }
  Value *widen(Value *V);
  Value *narrow(Value *V);
  Value *convertInteger();
  Value *transcendental(Intrinsic::ID ID, Value *X);
  Value *combineDivision();
  Value *rewriteIntrinsic(IntrinsicInst &Call);

  Instruction &I;
  const GCNSubtarget &ST;
  IRBuilder<> B;
};

} // namespace

Value *Rewriter::widen(Value *V) {
  return isBF16(V) ? B.CreateFPExt(V, like(V, B.getFloatTy())) : V;
}

/// Rounds a float or a double to the nearest bfloat.
Value *Rewriter::narrow(Value *V) {
  B.clearFastMathFlags();
  if (V->getType()->getScalarType()->isDoubleTy())
    V = AMDGPU::buildRoundToOdd(B, V);
  if (ST.hasBF16ConversionInsts())
    return B.CreateFPTrunc(V, like(V, B.getBFloatTy()));
  Value *Bits = B.CreateBitCast(V, like(V, B.getInt32Ty()));
  Value *IsOdd = B.CreateAnd(B.CreateLShr(Bits, 16), 1);
  Value *Rounded = B.CreateAdd(B.CreateAdd(Bits, IsOdd),
                               ConstantInt::get(Bits->getType(), 0x7fff));
  Value *Result = B.CreateSelect(B.CreateFCmpUNO(V, V),
                                 B.CreateOr(Bits, 0x400000), Rounded);
  return fromBits(
      B.CreateTrunc(B.CreateLShr(Result, 16), like(V, B.getInt16Ty())));
}

/// Converts to a type that loses nothing that the one rounding depends on.
Value *Rewriter::convertInteger() {
  auto Opcode = cast<CastInst>(I).getOpcode();
  Value *X = I.getOperand(0);
  unsigned Width = X->getType()->getScalarSizeInBits();
  if (Width > 64)
    return nullptr;
  if (Width > 53) {
    // The bits that a double has no room for only count as a whole.
    bool IsSigned = Opcode == Instruction::SIToFP;
    X = B.CreateIntCast(X, like(X, B.getInt64Ty()), IsSigned);
    auto Constant = [&](uint64_t C) {
      return ConstantInt::get(X->getType(), C);
    };
    Value *Sticky = B.CreateAdd(B.CreateAnd(X, 0x7ff), Constant(0x7ff));
    Value *Coarse = B.CreateAnd(B.CreateOr(X, Sticky), ~uint64_t(0x7ff));
    Value *Biased = IsSigned ? B.CreateAdd(X, Constant(1ull << 52)) : X;
    X = B.CreateSelect(B.CreateICmpULT(Biased, Constant(1ull << 53)), X,
                       Coarse);
  }
  Type *Exact = Width > 24 ? B.getDoubleTy() : B.getFloatTy();
  return narrow(B.CreateCast(Opcode, X, like(X, Exact)));
}

Value *Rewriter::rewriteIntrinsic(IntrinsicInst &Call) {
  Intrinsic::ID ID = Call.getIntrinsicID();
  Value *X = Call.getArgOperand(0);
  switch (ID) {
  case Intrinsic::arithmetic_fence:
    return X;
  case Intrinsic::fabs:
    return fromBits(B.CreateAnd(toBits(X), 0x7fff));
  case Intrinsic::copysign:
    return fromBits(
        B.CreateOr(B.CreateAnd(toBits(X), 0x7fff),
                   B.CreateAnd(toBits(Call.getArgOperand(1)), 0x8000)));
  case Intrinsic::is_fpclass: {
    // An extension may quiet a NaN or flush a denormal.
    Value *Bits = B.CreateZExt(toBits(X), like(X, B.getInt32Ty()));
    X = B.CreateBitCast(B.CreateShl(Bits, 16), like(X, B.getFloatTy()));
    return B.CreateIntrinsic(ID, X->getType(), {X, Call.getArgOperand(1)});
  }
  case Intrinsic::frexp: {
    Type *Exponent = Call.getType()->getStructElementType(1);
    Value *Parts = B.CreateIntrinsic(
        ID, {like(X, B.getFloatTy()), like(X, B.getInt32Ty())}, {widen(X)});
    Value *Result =
        B.CreateInsertValue(PoisonValue::get(Call.getType()),
                            narrow(B.CreateExtractValue(Parts, 0)), 0);
    return B.CreateInsertValue(
        Result, B.CreateSExtOrTrunc(B.CreateExtractValue(Parts, 1), Exponent),
        1);
  }
  default:
    break;
  }
  if (!isTriviallyVectorizable(ID) || Call.getType()->isStructTy())
    return nullptr;
  auto Operands =
      map_to_vector(Call.args(), [&](Value *V) { return widen(V); });
  Type *Ty = isBF16(&Call) ? like(&Call, B.getFloatTy()) : Call.getType();
  Value *Result = B.CreateIntrinsic(Ty, ID, Operands);
  return isBF16(&Call) ? narrow(Result) : Result;
}

Value *Rewriter::transcendental(Intrinsic::ID ID, Value *X) {
  return AMDGPU::buildEachElement(
      B, X->getType(), X, [&](ArrayRef<Value *> Element) {
        return B.CreateUnaryIntrinsic(ID, Element[0]);
      });
}

/// Uses the reciprocal instructions where SelectionDAG does.
Value *Rewriter::combineDivision() {
  Value *X = I.getOperand(0), *Y = I.getOperand(1), *Square;
  bool Negates = match(X, m_SpecificFP(-1.0));
  if (!Negates && !match(X, m_FPOne()))
    return I.hasApproxFunc() || I.hasAllowReciprocal()
               ? B.CreateFMul(X, transcendental(Intrinsic::amdgcn_rcp, Y))
               : nullptr;
  if (I.hasAllowContract() && match(Y, m_OneUse(m_Sqrt(m_Value(Square)))) &&
      cast<Instruction>(Y)->hasAllowContract()) {
    Value *Result = transcendental(Intrinsic::amdgcn_rsq, Square);
    return Negates ? B.CreateFNeg(Result) : Result;
  }
  return transcendental(Intrinsic::amdgcn_rcp, Negates ? B.CreateFNeg(Y) : Y);
}

Value *Rewriter::combine() {
  // One instruction converts both elements of a pair.
  Value *X, *Y, *Z;
  if (match(&I,
            m_InsertElt(m_InsertElt(m_Value(), m_FPTrunc(m_Value(X)), m_Zero()),
                        m_FPTrunc(m_Value(Y)), m_One())) &&
      I.getType()->getPrimitiveSizeInBits() == 32 &&
      X->getType()->isFloatTy() && Y->getType()->isFloatTy()) {
    Value *Pair = B.CreateInsertElement(like(&I, X->getType()), X, uint64_t(0));
    return B.CreateFPTrunc(B.CreateInsertElement(Pair, Y, 1), I.getType());
  }

  if (!isa<FPMathOperator>(I))
    return nullptr;
  B.setFastMathFlags(I.getFastMathFlags());
  Instruction *Mul;
  auto Product = m_OneUse(
      m_CombineAnd(m_Instruction(Mul), m_FMul(m_Value(X), m_Value(Y))));
  auto Fuses = [&](auto Sum) {
    return match(&I, Sum) && I.hasAllowContract() && Mul->hasAllowContract();
  };
  auto Fuse = [&](Value *Factor, Value *Addend) {
    return B.CreateIntrinsic(Intrinsic::fmuladd, I.getType(),
                             {Factor, Y, Addend});
  };
  if (Fuses(m_c_FAdd(Product, m_Value(Z))))
    return Fuse(X, Z);
  if (Fuses(m_FSub(Product, m_Value(Z))))
    return Fuse(X, B.CreateFNeg(Z));
  if (Fuses(m_FSub(m_Value(Z), Product)))
    return Fuse(B.CreateFNeg(X), Z);

  if (!ST.hasBF16TransInsts())
    return nullptr;
  if (I.getOpcode() == Instruction::FDiv)
    return combineDivision();
  bool IsSine = match(&I, m_Intrinsic<Intrinsic::sin>(m_Value(X)));
  if (!IsSine && !match(&I, m_Intrinsic<Intrinsic::cos>(m_Value(X))))
    return nullptr;
  Value *Turns =
      B.CreateFMul(X, ConstantFP::get(I.getType(), 0.5 * numbers::inv_pi));
  return transcendental(IsSine ? Intrinsic::amdgcn_sin : Intrinsic::amdgcn_cos,
                        Turns);
}

Value *Rewriter::rewrite() {
  if (AMDGPU::hasBF16Instruction(I, ST))
    return nullptr;
  if (isa<FPMathOperator>(I)) {
    // Sums that are fused or reordered would be rounded at other places.
    FastMathFlags Flags;
    Flags.setApproxFunc(I.hasApproxFunc());
    Flags.setNoNaNs(I.hasNoNaNs());
    B.setFastMathFlags(Flags);
  }
  if (auto *Call = dyn_cast<IntrinsicInst>(&I))
    return rewriteIntrinsic(*Call);
  if (auto *Binary = dyn_cast<BinaryOperator>(&I)) {
    Value *Left = operand(0);
    return narrow(B.CreateBinOp(Binary->getOpcode(), Left, operand(1)));
  }
  switch (I.getOpcode()) {
  case Instruction::FNeg:
    return fromBits(B.CreateXor(toBits(I.getOperand(0)), 0x8000));
  case Instruction::FCmp: {
    Value *Left = operand(0);
    return B.CreateFCmp(cast<FCmpInst>(I).getPredicate(), Left, operand(1));
  }
  case Instruction::FPExt:
  case Instruction::FPToSI:
  case Instruction::FPToUI:
    return B.CreateCast(cast<CastInst>(I).getOpcode(), operand(0), I.getType());
  case Instruction::FPTrunc:
    return I.getOperand(0)->getType()->getScalarSizeInBits() <= 64
               ? narrow(I.getOperand(0))
               : nullptr;
  case Instruction::SIToFP:
  case Instruction::UIToFP:
    return convertInteger();
  case Instruction::BitCast: {
    Value *X = I.getOperand(0);
    if (X->getType()->getScalarSizeInBits() == 16 &&
        I.getType()->getScalarSizeInBits() == 16)
      return nullptr;
    if (!isBF16(&I))
      return B.CreateBitCast(toBits(X), I.getType());
    return fromBits(B.CreateBitCast(X, like(&I, B.getInt16Ty())));
  }
  default:
    return nullptr;
  }
}

namespace {

struct RewriteBF16 : FunctionPass {
  static char ID;

  RewriteBF16() : FunctionPass(ID) {}

  StringRef getPassName() const override { return "AMDGPU rewrite bf16"; }

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<TargetPassConfig>();
    AU.setPreservesCFG();
  }

  bool runOnFunction(Function &F) override {
    if (!AMDGPU::computesBF16InGlobalISel())
      return false;
    const auto &TM = getAnalysis<TargetPassConfig>().getTM<TargetMachine>();
    const GCNSubtarget &ST = TM.getSubtarget<GCNSubtarget>(F);

    SmallVector<WeakTrackingVH> Combined;
    if (ST.hasBF16ConversionInsts()) {
      for (Instruction &I : instructions(F)) {
        if (Value *New = isBF16(&I) ? Rewriter(I, ST).combine() : nullptr) {
          I.replaceAllUsesWith(New);
          Combined.push_back(&I);
        }
      }
    }
    bool Changed = !Combined.empty();
    RecursivelyDeleteTriviallyDeadInstructions(Combined);

    for (Instruction &I : make_early_inc_range(instructions(F))) {
      if (!isBF16(&I) && none_of(I.operands(), isBF16))
        continue;
      if (Value *New = Rewriter(I, ST).rewrite()) {
        I.replaceAllUsesWith(New);
        I.eraseFromParent();
        Changed = true;
      }
    }
    return Changed;
  }
};

} // namespace

char RewriteBF16::ID = 0;

FunctionPass *llvm::createAMDGPURewriteBF16Pass() { return new RewriteBF16(); }
