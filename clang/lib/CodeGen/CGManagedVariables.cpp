//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Code generation takes the address for a constant, so it may be anywhere that
/// one can: in an expression, an aggregate, a phi, or the image from which a
/// local variable is initialized.
///
//===----------------------------------------------------------------------===//

#include "CGManagedVariables.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/ReplaceConstant.h"

using namespace llvm;

/// The variables whose initializers contain \p Var.
static SmallVector<GlobalVariable *> findHolders(GlobalVariable &Var) {
  SmallVector<GlobalVariable *> Holders;
  SmallSetVector<User *, 8> Users(from_range, Var.users());
  for (size_t I = 0; I != Users.size(); ++I) {
    if (auto *Holder = dyn_cast<GlobalVariable>(Users[I]))
      Holders.push_back(Holder);
    else if (isa<Constant>(Users[I]))
      Users.insert_range(Users[I]->users());
  }
  return Holders;
}

/// Where the value for \p U must be ready.
static Instruction *getPlace(const Use &U) {
  auto *Phi = dyn_cast<PHINode>(U.getUser());
  return Phi ? Phi->getIncomingBlock(U)->getTerminator()
             : cast<Instruction>(U.getUser());
}

/// Makes \p U read from \p New, which may be in another address space. Returns
/// false if the address itself is used.
static bool readFrom(Use &U, Value &New) {
  auto *I = cast<Instruction>(U.getUser());
  IRBuilder<> B(getPlace(U));
  if (U->getType() == New.getType() || isa<LoadInst>(I)) {
    U.set(&New);
    return true;
  }
  if (auto *Copy = dyn_cast<MemCpyInst>(I)) {
    B.CreateMemCpy(Copy->getRawDest(), Copy->getDestAlign(), &New,
                   Copy->getSourceAlign(), Copy->getLength(),
                   Copy->isVolatile());
  } else if (isa<AddrSpaceCastInst>(I)) {
    I->replaceAllUsesWith(B.CreateAddrSpaceCast(&New, I->getType()));
  } else if (auto *GEP = dyn_cast<GetElementPtrInst>(I)) {
    Value *Element = B.CreateGEP(GEP->getSourceElementType(), &New,
                                 SmallVector<Value *>(GEP->indices()));
    for (Use &Next : make_early_inc_range(GEP->uses()))
      if (!readFrom(Next, *Element))
        return false;
  } else {
    return false;
  }
  I->eraseFromParent();
  return true;
}

/// Replaces \p Image, a constant that the compiler has made to copy or load
/// from, with a temporary for each use.
static bool inlineImage(GlobalVariable &Image) {
  convertUsersOfConstantsToInstructions(&Image);
  if (!Image.isConstant() || !Image.hasPrivateLinkage() ||
      !all_of(Image.users(), IsaPred<Instruction>))
    return false;

  for (Use &U : make_early_inc_range(Image.uses())) {
    Instruction *Place = getPlace(U);
    IRBuilder<> B(&Place->getFunction()->getEntryBlock().front());
    AllocaInst *Temp = B.CreateAlloca(Image.getValueType());
    Temp->setAlignment(
        std::max(Temp->getAlign(), Image.getAlign().valueOrOne()));
    B.SetInsertPoint(Place);
    B.CreateStore(Image.getInitializer(), Temp);
    if (!readFrom(U, *Temp))
      return false;
  }
  Image.eraseFromParent();
  return true;
}

bool clang::CodeGen::replaceManagedVar(GlobalVariable &Var,
                                       GlobalVariable &Pointer) {
  if (!all_of(findHolders(Var),
              [](GlobalVariable *Holder) { return inlineImage(*Holder); }))
    return false;

  Var.removeDeadConstantUsers();
  convertUsersOfConstantsToInstructions(&Var);
  // The edges from one block to a phi must have one value.
  DenseMap<Instruction *, Value *> Loads;
  for (Use &U : make_early_inc_range(Var.uses())) {
    if (!isa<Instruction>(U.getUser()))
      return false;
    Instruction *Place = getPlace(U);
    Value *&Load = Loads[Place];
    if (!Load)
      Load = new LoadInst(Var.getType(), &Pointer, "ld.managed",
                          /*isVolatile=*/false, Var.getAlign().valueOrOne(),
                          Place->getIterator());
    U.set(Load);
  }
  return true;
}
