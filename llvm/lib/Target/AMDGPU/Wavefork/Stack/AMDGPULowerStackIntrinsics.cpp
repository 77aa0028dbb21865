//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Rewrites the intrinsics that yield an address on the stack into the forms
/// that the selectors take: those that return a private pointer.
///
//===----------------------------------------------------------------------===//

#include "AMDGPULowerStackIntrinsics.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace llvm;

bool AMDGPU::isFlatStackAddressIntrinsic(const Function &F) {
  return is_contained({Intrinsic::frameaddress, Intrinsic::sponentry,
                       Intrinsic::stackaddress, Intrinsic::stacksave},
                      F.getIntrinsicID()) &&
         F.getReturnType()->getPointerAddressSpace() == AMDGPUAS::FLAT_ADDRESS;
}

static Value *buildFlatAddress(IntrinsicInst &I) {
  IRBuilder<> B(&I);
  SmallVector<Value *, 1> Args(I.args());
  Value *Private = B.CreateIntrinsic(
      I.getIntrinsicID(), {B.getPtrTy(AMDGPUAS::PRIVATE_ADDRESS)}, Args);
  Value *Flat = B.CreateAddrSpaceCast(Private, I.getType());
  if (Args.empty() || cast<ConstantInt>(Args[0])->isZero())
    return Flat;

  // An unknown frame is 0, but private address 0 is not a null flat pointer.
  return B.CreateSelect(B.CreateIsNull(Private),
                        Constant::getNullValue(I.getType()), Flat);
}

static Value *buildFlatRestore(IntrinsicInst &I) {
  IRBuilder<> B(&I);
  return B.CreateStackRestore(B.CreateAddrSpaceCast(
      I.getArgOperand(0), B.getPtrTy(AMDGPUAS::PRIVATE_ADDRESS)));
}

bool AMDGPU::lowerStackIntrinsic(IntrinsicInst &I) {
  bool Restores = I.getIntrinsicID() == Intrinsic::stackrestore;
  Value *Address = Restores ? I.getArgOperand(0) : &I;
  Value *Result;
  switch (Address->getType()->getPointerAddressSpace()) {
  case AMDGPUAS::PRIVATE_ADDRESS:
    return false;
  case AMDGPUAS::FLAT_ADDRESS:
    Result = Restores ? buildFlatRestore(I) : buildFlatAddress(I);
    break;
  default:
    I.getContext().diagnose(DiagnosticInfoUnsupported(
        *I.getFunction(),
        I.getCalledFunction()->getName() +
            " is not supported: only a private or flat pointer can address "
            "the stack",
        I.getDebugLoc()));
    Result = PoisonValue::get(Address->getType());
    break;
  }
  if (!Restores)
    I.replaceAllUsesWith(Result);
  I.eraseFromParent();
  return true;
}
