//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Compares the bytes that a type has data in with those that its IR type
/// holds.
///
//===----------------------------------------------------------------------===//

#include "AMDGPUUnionPadding.h"
#include "CodeGenTypes.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclCXX.h"
#include "clang/AST/RecordLayout.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/IR/DataLayout.h"
#include "llvm/IR/DerivedTypes.h"

using namespace clang;
using namespace clang::CodeGen;

static void mark(llvm::BitVector &Bytes, uint64_t Begin, uint64_t End) {
  End = std::min<uint64_t>(End, Bytes.size());
  if (Begin < End)
    Bytes.set(Begin, End);
}

static void markHeld(llvm::BitVector &Bytes, uint64_t Offset, llvm::Type *Ty,
                     const llvm::DataLayout &DL) {
  if (auto *Struct = dyn_cast<llvm::StructType>(Ty)) {
    for (auto [Start, Member] :
         llvm::zip_equal(DL.getStructLayout(Struct)->getMemberOffsets(),
                         Struct->elements()))
      markHeld(Bytes, Offset + Start, Member, DL);
  } else if (auto *Array = dyn_cast<llvm::ArrayType>(Ty)) {
    llvm::Type *Element = Array->getElementType();
    for (uint64_t I : llvm::seq(Array->getNumElements()))
      markHeld(Bytes, Offset + I * DL.getTypeAllocSize(Element), Element, DL);
  } else {
    mark(Bytes, Offset, Offset + DL.getTypeStoreSize(Ty));
  }
}

static void markData(llvm::BitVector &Bytes, uint64_t Offset, QualType Ty,
                     CodeGenTypes &CGT) {
  const ASTContext &Ctx = CGT.getContext();
  if (const ConstantArrayType *Array = Ctx.getAsConstantArrayType(Ty)) {
    QualType Element = Array->getElementType();
    uint64_t Stride = Ctx.getTypeSizeInChars(Element).getQuantity();
    for (uint64_t I : llvm::seq(Array->getZExtSize()))
      markData(Bytes, Offset + I * Stride, Element, CGT);
    return;
  }

  const RecordDecl *Record = Ty->getAsRecordDecl();
  if (!Record)
    return markHeld(Bytes, Offset, CGT.ConvertTypeForMem(Ty),
                    CGT.getDataLayout());

  const ASTRecordLayout &Layout = Ctx.getASTRecordLayout(Record);
  if (const auto *Class = dyn_cast<CXXRecordDecl>(Record))
    for (const CXXBaseSpecifier &Base : Class->bases())
      if (!Base.isVirtual())
        markData(
            Bytes,
            Offset +
                Layout.getBaseClassOffset(Base.getType()->getAsCXXRecordDecl())
                    .getQuantity(),
            Base.getType(), CGT);

  for (const FieldDecl *Field : Record->fields()) {
    uint64_t Bit = Offset * 8 + Layout.getFieldOffset(Field->getFieldIndex());
    if (!Field->isBitField())
      markData(Bytes, Bit / 8, Field->getType(), CGT);
    else if (!Field->isUnnamedBitField())
      mark(Bytes, Bit / 8,
           llvm::divideCeil(Bit + Field->getBitWidthValue(), 8));
  }
}

llvm::Type *CodeGen::getLosslessCoercion(CodeGenTypes &CGT, QualType Ty) {
  if (!Ty->isRecordType())
    return nullptr;
  uint64_t Size = CGT.getContext().getTypeSizeInChars(Ty).getQuantity();
  llvm::BitVector Data(Size), Held(Size);
  markData(Data, 0, Ty, CGT);
  markHeld(Held, 0, CGT.ConvertType(Ty), CGT.getDataLayout());
  if (Data.reset(Held).none())
    return nullptr;
  return llvm::ArrayType::get(llvm::Type::getInt32Ty(CGT.getLLVMContext()),
                              llvm::divideCeil(Size, 4));
}
