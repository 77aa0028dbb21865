//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
/// \file
/// Builds the IR that moves values of any type into and out of vector lanes.
//
//===----------------------------------------------------------------------===//

#include "AMDGPUVectorLanes.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"

using namespace llvm;

Value *AMDGPU::reinterpretBits(IRBuilderBase &B, Value *V, Type *Ty) {
  if (V->getType() == Ty)
    return V;

  const DataLayout &DL = B.GetInsertBlock()->getDataLayout();
  if (V->getType()->isPtrOrPtrVectorTy())
    V = B.CreatePtrToInt(V, DL.getIntPtrType(V->getType()));

  // Types such as i1 and <3 x i1> do not fill their last byte.
  uint64_t FromBits = DL.getTypeSizeInBits(V->getType());
  uint64_t ToBits = DL.getTypeSizeInBits(Ty);
  if (FromBits != ToBits)
    V = B.CreateZExtOrTrunc(B.CreateBitCast(V, B.getIntNTy(FromBits)),
                            B.getIntNTy(ToBits));

  if (Ty->isPtrOrPtrVectorTy())
    return B.CreateIntToPtr(B.CreateBitCast(V, DL.getIntPtrType(Ty)), Ty);
  return B.CreateBitCast(V, Ty);
}

Value *AMDGPU::freezeIfNeeded(IRBuilderBase &B, Value *V) {
  return isGuaranteedNotToBePoison(V) ? V : B.CreateFreeze(V);
}

static bool isZero(const Value *V) {
  const auto *C = dyn_cast<ConstantInt>(V);
  return C && C->isZero();
}

Value *AMDGPU::extractFromLane(IRBuilderBase &B, Value *Lane, Type *Ty,
                               Value *Shift) {
  return B.CreateTrunc(isZero(Shift) ? Lane : B.CreateLShr(Lane, Shift), Ty);
}

Value *AMDGPU::insertIntoLane(IRBuilderBase &B, Value *Lane, Value *Piece,
                              Value *Shift) {
  auto Place = [&](Value *V) {
    V = B.CreateZExt(V, Lane->getType());
    return isZero(Shift) ? V : B.CreateShl(V, Shift);
  };
  Value *Mask = Place(Constant::getAllOnesValue(Piece->getType()));
  Value *Rest = B.CreateAnd(Lane, B.CreateNot(Mask));
  return B.CreateOr(Rest, Place(Piece));
}
