//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AMDGPUArraysInLDS.h"
#include "llvm/IR/DataLayout.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace llvm;

static bool containsFatPointer(const Type *Ty) {
  if (Ty->isPointerTy())
    return Ty->getPointerAddressSpace() == AMDGPUAS::BUFFER_FAT_POINTER;
  return any_of(Ty->subtypes(), containsFatPointer);
}

static Align getElementAlign(const AllocaInst &Alloca) {
  return commonAlignment(
      Alloca.getAlign(),
      Alloca.getDataLayout().getTypeAllocSize(Alloca.getAllocatedType()));
}

bool AMDGPU::fitsElementInLDS(const AllocaInst &Alloca, ArrayRef<Use *> Uses) {
  // The lowering of fat pointers changes the types of allocas, not of globals.
  if (containsFatPointer(Alloca.getAllocatedType()))
    return false;

  return all_of(Uses, [&](const Use *U) {
    const auto *I = cast<Instruction>(U->getUser());
    if (!I->isAtomic())
      return true;
    // As any other operand, the address itself would be written to memory.
    bool IsAddress = isa<StoreInst>(I) || U->getOperandNo() == 0;
    return IsAddress &&
           Alloca.getDataLayout().getTypeStoreSize(I->getAccessType()) <=
               getElementAlign(Alloca).value();
  });
}

void AMDGPU::alignAccessesToElement(const AllocaInst &Alloca,
                                    ArrayRef<Use *> Uses) {
  Align Most = getElementAlign(Alloca);
  auto Limit = [&](auto *Access) {
    if (Access)
      Access->setAlignment(std::min(Access->getAlign(), Most));
  };
  for (Use *U : Uses) {
    User *I = U->getUser();
    Limit(dyn_cast<LoadInst>(I));
    Limit(dyn_cast<StoreInst>(I));
    Limit(dyn_cast<AtomicRMWInst>(I));
    Limit(dyn_cast<AtomicCmpXchgInst>(I));
    auto *Call = dyn_cast<MemIntrinsic>(I);
    if (Call && Call->getParamAlign(U->getOperandNo()).valueOrOne() > Most)
      Call->addParamAttr(U->getOperandNo(),
                         Attribute::getWithAlignment(I->getContext(), Most));
  }
}
