//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Atomic accesses of vectors become accesses of integers, and the element-wise
/// atomic memory intrinsics, which elsewhere are library calls, become loops.
///
//===----------------------------------------------------------------------===//

#include "AMDGPUExpandAtomics.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

static bool needsInteger(const Instruction &I) {
  if (isa<LoadInst, StoreInst>(I))
    return I.isAtomic() && isa<FixedVectorType>(getLoadStoreType(&I));

  // Of the types that are not integers, a buffer swaps only float.
  const auto *RMW = dyn_cast<AtomicRMWInst>(&I);
  return RMW && RMW->getOperation() == AtomicRMWInst::Xchg &&
         RMW->getPointerAddressSpace() == AMDGPUAS::BUFFER_FAT_POINTER &&
         (I.getType()->isDoubleTy() || I.getType()->isPointerTy());
}

static void accessAsInteger(Instruction &I) {
  const DataLayout &DL = I.getDataLayout();
  Type *Ty = I.getAccessType();
  Type *NoPointerTy = Ty->isPtrOrPtrVectorTy() ? DL.getIntPtrType(Ty) : Ty;
  IRBuilder<> B(&I);
  Type *IntTy = B.getIntNTy(DL.getTypeSizeInBits(Ty));

  Instruction *New = I.clone();
  if (!isa<LoadInst>(I)) {
    Use &Stored = New->getOperandUse(isa<StoreInst>(I) ? 0 : 1);
    Stored =
        B.CreateBitCast(B.CreateBitOrPointerCast(Stored, NoPointerTy), IntTy);
  }
  B.Insert(New);
  if (!isa<StoreInst>(I)) {
    New->mutateType(IntTy);
    New->dropPoisonGeneratingMetadata();
    I.replaceAllUsesWith(
        B.CreateBitOrPointerCast(B.CreateBitCast(New, NoPointerTy), Ty));
  }
  I.eraseFromParent();
}

/// \returns whether a move has to start at the end, lest it overwrite its
/// source.
static Value *buildIsBackward(IRBuilderBase &B, AnyMemMoveInst &Move) {
  Value *Dst = Move.getRawDest();
  Value *Src = Move.getRawSource();
  if (Dst->getType() != Src->getType()) {
    Dst = B.CreateAddrSpaceCast(Dst, B.getPtrTy(AMDGPUAS::FLAT_ADDRESS));
    Src = B.CreateAddrSpaceCast(Src, B.getPtrTy(AMDGPUAS::FLAT_ADDRESS));
  }
  return B.CreateICmpUGT(Dst, Src);
}

static void expandAsLoop(AnyMemIntrinsic &Mem) {
  IRBuilder<> B(&Mem);
  unsigned Size = Mem.getElementSizeInBytes();
  Type *Ty = B.getIntNTy(Size * 8);
  Value *Count = B.CreateLShr(
      B.CreateZExtOrTrunc(Mem.getLength(), B.getInt64Ty()), Log2_32(Size));

  // The loop runs at least once.
  Instruction *Guarded = SplitBlockAndInsertIfThen(
      B.CreateIsNotNull(Count), Mem.getIterator(), /*Unreachable=*/false);
  auto [Body, Index] =
      SplitBlockAndInsertSimpleForLoop(Count, Guarded->getIterator());
  B.SetInsertPoint(Body);
  B.SetCurrentDebugLocation(Mem.getDebugLoc());
  if (auto *Move = dyn_cast<AnyMemMoveInst>(&Mem)) {
    Value *FromEnd = B.CreateAdd(Count, B.CreateNot(Index));
    Index = B.CreateSelect(buildIsBackward(B, *Move), FromEnd, Index);
  }

  Value *Element;
  if (auto *Set = dyn_cast<AnyMemSetInst>(&Mem)) {
    Element = B.CreateMul(B.CreateZExt(Set->getValue(), Ty),
                          B.getInt(APInt::getSplat(Size * 8, APInt(8, 1))));
  } else {
    Value *Src = cast<AnyMemTransferInst>(Mem).getRawSource();
    LoadInst *Load =
        B.CreateAlignedLoad(Ty, B.CreateGEP(Ty, Src, Index), Align(Size));
    Load->setAtomic(AtomicOrdering::Unordered);
    Element = Load;
  }
  B.CreateAlignedStore(Element, B.CreateGEP(Ty, Mem.getRawDest(), Index),
                       Align(Size))
      ->setAtomic(AtomicOrdering::Unordered);
  Mem.eraseFromParent();
}

bool AMDGPU::expandAtomics(Function &F) {
  SmallVector<Instruction *> Worklist;
  for (Instruction &I : instructions(F)) {
    auto *Mem = dyn_cast<AnyMemIntrinsic>(&I);
    if (Mem ? Mem->isAtomic() : needsInteger(I))
      Worklist.push_back(&I);
  }

  for (Instruction *I : Worklist) {
    if (auto *Mem = dyn_cast<AnyMemIntrinsic>(I))
      expandAsLoop(*Mem);
    else
      accessAsInteger(*I);
  }
  return !Worklist.empty();
}
