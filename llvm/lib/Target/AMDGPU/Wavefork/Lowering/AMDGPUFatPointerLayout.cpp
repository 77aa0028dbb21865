//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AMDGPUFatPointerLayout.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Analysis/Utils/Local.h"
#include "llvm/IR/IRBuilder.h"

using namespace llvm;

void AMDGPU::replaceWithByteOffset(GetElementPtrInst &GEP, IRBuilderBase &B) {
  B.SetInsertPoint(&GEP);
  Value *Offset = emitGEPOffset(&B, GEP.getDataLayout(), &GEP);
  Value *NewGEP = B.Insert(GetElementPtrInst::Create(
      B.getInt8Ty(), GEP.getPointerOperand(), Offset, GEP.getNoWrapFlags()));
  NewGEP->takeName(&GEP);
  GEP.replaceAllUsesWith(NewGEP);
  GEP.eraseFromParent();
}

/// \returns the address and the alignment of each element of the aggregate that
/// the load or store \p I accesses.
static SmallVector<std::pair<Value *, Align>>
getElementAddresses(Instruction &I, IRBuilderBase &B) {
  const DataLayout &DL = I.getDataLayout();
  Type *Ty = getLoadStoreType(&I);
  Value *Ptr = getLoadStorePointerOperand(&I);
  SmallVector<std::pair<Value *, Align>> Addresses;
  auto Add = [&](uint64_t Offset) {
    Value *Index = ConstantInt::get(DL.getIndexType(Ptr->getType()), Offset);
    Addresses.emplace_back(
        B.Insert(GetElementPtrInst::Create(B.getInt8Ty(), Ptr, Index)),
        commonAlignment(getLoadStoreAlignment(&I), Offset));
  };
  if (auto *ST = dyn_cast<StructType>(Ty)) {
    for (TypeSize Offset : DL.getStructLayout(ST)->getMemberOffsets())
      Add(Offset.getFixedValue());
  } else {
    uint64_t Stride = DL.getTypeAllocSize(Ty->getArrayElementType());
    for (uint64_t Idx : seq(Ty->getArrayNumElements()))
      Add(Idx * Stride);
  }
  return Addresses;
}

SmallVector<LoadInst *> AMDGPU::splitAggregateLoad(LoadInst &Load,
                                                   IRBuilderBase &B) {
  B.SetInsertPoint(&Load);
  Type *Ty = Load.getType();
  SmallVector<LoadInst *> Parts;
  Value *Result = PoisonValue::get(Ty);
  for (auto [Ptr, Alignment] : getElementAddresses(Load, B)) {
    unsigned Idx = Parts.size();
    Type *PartTy = ExtractValueInst::getIndexedType(Ty, Idx);
    Parts.push_back(
        B.CreateAlignedLoad(PartTy, Ptr, Alignment, Load.isVolatile()));
    Result = B.CreateInsertValue(Result, Parts.back(), Idx);
  }
  Load.replaceAllUsesWith(Result);
  Load.eraseFromParent();
  return Parts;
}

SmallVector<StoreInst *> AMDGPU::splitAggregateStore(StoreInst &Store,
                                                     IRBuilderBase &B) {
  B.SetInsertPoint(&Store);
  SmallVector<StoreInst *> Parts;
  for (auto [Ptr, Alignment] : getElementAddresses(Store, B)) {
    unsigned Idx = Parts.size();
    Value *Part = B.CreateExtractValue(Store.getValueOperand(), Idx);
    Parts.push_back(
        B.CreateAlignedStore(Part, Ptr, Alignment, Store.isVolatile()));
  }
  Store.eraseFromParent();
  return Parts;
}
