//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AMDGPUExpandBF16FMA.h"
#include "AMDGPUExpandArithmetic.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

// A float holds the product of two bfloats, which may be a tie. An addend that
// is lost in the sum of floats must still break that tie.
Value *AMDGPU::expandBF16FMAInFloat(IRBuilderBase &B, IntrinsicInst &I) {
  B.clearFastMathFlags();
  auto Abs = [&](Value *V) {
    return B.CreateUnaryIntrinsic(Intrinsic::fabs, V);
  };
  Type *FloatTy = I.getType()->getWithNewType(B.getFloatTy());
  Value *X = B.CreateFPExt(I.getArgOperand(0), FloatTy);
  Value *Y = B.CreateFPExt(I.getArgOperand(1), FloatTy);
  Value *Z = B.CreateFPExt(I.getArgOperand(2), FloatTy);
  Value *Sum = B.CreateFMA(X, Y, Z);
  Value *Added = Abs(B.CreateFMA(X, Y, B.CreateFNeg(Sum)));
  Value *IsShort = B.CreateFCmpOLT(Added, Abs(Z));

  // The step is at most 16 ulps, and crosses no tie: an inexact sum that is
  // within 128 ulps of one is on it, or already on the addend's side of it.
  Value *Step = B.CreateCopySign(ConstantFP::get(FloatTy, 0x1p-20), Z);
  Value *Moved = B.CreateFMA(Abs(Sum), Step, Sum);
  return B.CreateFPTrunc(B.CreateSelect(IsShort, Moved, Sum), I.getType());
}

Value *AMDGPU::expandBF16FMAAsPair(IRBuilderBase &B, IntrinsicInst &I) {
  return buildEachElement(
      B, I.getType(), SmallVector<Value *, 3>(I.args()),
      [&](ArrayRef<Value *> Args) {
        SmallVector<Value *, 3> Pairs;
        for (Value *Arg : Args)
          Pairs.push_back(B.CreateInsertElement(
              FixedVectorType::get(Arg->getType(), 2), Arg, uint64_t(0)));
        return B.CreateExtractElement(B.CreateFMA(Pairs[0], Pairs[1], Pairs[2]),
                                      uint64_t(0));
      });
}
