//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
/// \file
/// Rewrites every use of a group of private arrays as reads and writes of the
/// 32-bit lanes of its columns.
//
//===----------------------------------------------------------------------===//

#include "AMDGPUArrayGroup.h"
#include "AMDGPUVectorLanes.h"
#include "llvm/Analysis/MemoryBuiltins.h"
#include "llvm/Analysis/TargetFolder.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Support/KnownBits.h"
#include <numeric>

using namespace llvm;
using namespace llvm::AMDGPU;

namespace {

/// An address in the group, with its variable part already computed.
struct Address {
  ArrayOffset Offset;
  /// The variable part of Offset: in rows if it moves by lanes, else in bytes.
  /// Null if there is none.
  Value *Variable = nullptr;
  Align Claimed;

  Address operator+(uint64_t Bytes) const {
    Address Moved = *this;
    Moved.Offset.Const += static_cast<int64_t>(Bytes);
    Moved.Claimed = commonAlignment(Claimed, Bytes);
    return Moved;
  }

  Align laneAlign() const { return Offset.laneAlign(Claimed); }
};

/// Where a piece of at most one lane is kept.
struct Place {
  /// Null if the piece is out of bounds.
  AllocaInst *Column;
  Value *Row;
  /// The number of bits below the piece in its lane.
  Value *Shift;
};

class ColumnRewriter {
public:
  explicit ColumnRewriter(const ArrayGroup &Group)
      : Group(Group), First(*Group.arrays().front()), DL(First.getDataLayout()),
        B(First.getContext(), TargetFolder(DL)) {}

  void run(SmallVectorImpl<AllocaInst *> &NewAllocas);

private:
  Value *addConst(Value *V, int64_t Const);
  Value *emitVariable(const ArrayOffset &Offset, int64_t Unit);
  Value *emitDistance(Value *Ptr, int64_t Origin, int64_t Unit);
  Address emitAddress(Value *Ptr, MaybeAlign Claimed);
  void createPartialSums();
  void createMerges();
  void completeMerge(Instruction &Old, Instruction &New);

  Place locate(const Address &At);
  Value *readPiece(const Address &At, Type *Ty);
  void writePiece(const Address &At, Value *Piece);
  Value *readWord(const Address &At, Type *Ty);
  void writeWord(const Address &At, Value *Word);
  Type *getWordsType(Type *Ty);
  Value *read(const Address &At, Type *Ty);
  void write(const Address &At, Value *V);

  Value *emitFill(Value *Byte, unsigned Size);
  void rewriteVariableMemSet(MemSetInst &Set);
  void rewriteMemSet(MemSetInst &Set);
  void rewriteTransfer(MemTransferInst &Copy);
  Value *rewriteCompare(ICmpInst &Cmp);
  Value *rewriteUser(Instruction &I);

  const ArrayGroup &Group;
  AllocaInst &First;
  const DataLayout &DL;
  IRBuilder<TargetFolder> B;
  SmallVector<AllocaInst *> Columns;
  /// The integer counterpart of each phi and select of pointers.
  MapVector<Value *, Instruction *> Merges;
  /// The integer counterpart of each other pointer that is a term.
  DenseMap<Value *, Value *> PartialSums;
};

} // end anonymous namespace

/// Splits \p Size bytes into the widest loads or stores that the GPU has, as
/// pairs of an offset and a type.
static SmallVector<std::pair<uint64_t, Type *>> getChunks(LLVMContext &Ctx,
                                                          uint64_t Size) {
  SmallVector<std::pair<uint64_t, Type *>> Chunks;
  for (uint64_t Done = 0; Done != Size;) {
    uint64_t Lanes = std::min<uint64_t>((Size - Done) / ArrayLaneSize, 4);
    uint64_t Bytes = Lanes ? Lanes * ArrayLaneSize : bit_floor(Size - Done);
    Chunks.emplace_back(
        Done, Lanes > 1 ? FixedVectorType::get(Type::getInt32Ty(Ctx), Lanes)
                        : static_cast<Type *>(Type::getIntNTy(Ctx, Bytes * 8)));
    Done += Bytes;
  }
  return Chunks;
}

/// The offset and type of each member of the struct or array \p Ty.
static SmallVector<std::pair<uint64_t, Type *>>
getMembers(Type *Ty, const DataLayout &DL) {
  SmallVector<std::pair<uint64_t, Type *>> Members;
  if (auto *Struct = dyn_cast<StructType>(Ty)) {
    for (auto [Offset, Member] :
         zip_equal(DL.getStructLayout(Struct)->getMemberOffsets(),
                   Struct->elements()))
      Members.emplace_back(Offset, Member);
    return Members;
  }
  Type *Element = Ty->getArrayElementType();
  for (uint64_t I : seq(Ty->getArrayNumElements()))
    Members.emplace_back(I * DL.getTypeAllocSize(Element), Element);
  return Members;
}

/// Returns \p V, which may be null for 0, plus \p Const.
Value *ColumnRewriter::addConst(Value *V, int64_t Const) {
  Value *C = B.getInt32(Lo_32(Const));
  if (!V)
    return C;
  return Const ? B.CreateAdd(V, C) : V;
}

/// Returns the variable part of \p Offset divided by \p Unit, which must divide
/// its stride, or null if there is none.
Value *ColumnRewriter::emitVariable(const ArrayOffset &Offset, int64_t Unit) {
  Value *Sum = nullptr;
  for (const ArrayOffset::Term &T : Offset.Terms) {
    Value *V = !T.Var->getType()->isPointerTy()
                   ? B.CreateSExtOrTrunc(T.Var, B.getInt32Ty())
               : Merges.contains(T.Var) ? Merges.lookup(T.Var)
                                        : PartialSums.at(T.Var);
    // What the scale lacks of the unit comes from the variable's low zeros.
    int64_t Common = std::gcd(T.Scale, Unit);
    if (Common != Unit)
      V = B.CreateAShr(V, Log2_64(Unit / Common), "", /*isExact=*/true);
    if (T.Scale != Common)
      V = B.CreateMul(V, B.getInt32(Lo_32(T.Scale / Common)));
    Sum = Sum ? B.CreateAdd(Sum, V) : V;
  }
  return Sum;
}

/// Returns how many times \p Unit bytes \p Ptr lies beyond the offset \p
/// Origin.
Value *ColumnRewriter::emitDistance(Value *Ptr, int64_t Origin, int64_t Unit) {
  if (isa<UndefValue>(Ptr))
    return B.getInt32(0);
  ArrayOffset Offset = Group.offsetOf(Ptr);
  return addConst(emitVariable(Offset, Unit), (Offset.Const - Origin) / Unit);
}

Address ColumnRewriter::emitAddress(Value *Ptr, MaybeAlign Claimed) {
  ArrayOffset Offset = Group.offsetOf(Ptr);
  int64_t Unit =
      Offset.movesByLanes() ? static_cast<int64_t>(Group.rowSize()) : 1;
  return {Offset, emitVariable(Offset, Unit), Claimed.valueOrOne()};
}

/// Sums the terms of each pointer that is itself a term of a later one.
void ColumnRewriter::createPartialSums() {
  for (Value *Ptr : Group.pointers()) {
    for (const ArrayOffset::Term &T : Group.offsetFromRoot(Ptr).Terms) {
      if (!T.Var->getType()->isPointerTy() || PartialSums.contains(T.Var))
        continue;
      B.SetInsertPoint(cast<Instruction>(T.Var));
      Value *Sum = emitVariable(Group.offsetFromRoot(T.Var), T.Scale);
      PartialSums[T.Var] = Sum;
    }
  }
}

/// Gives each phi and select whose offset varies an integer counterpart. They
/// can depend on each other, so all are created before any gets its operands.
void ColumnRewriter::createMerges() {
  Value *Unset = PoisonValue::get(B.getInt32Ty());
  for (Value *Ptr : Group.pointers()) {
    if (!isa<PHINode, SelectInst>(Ptr) || !Group.offsetOf(Ptr).stride())
      continue;
    auto *Old = cast<Instruction>(Ptr);
    B.SetInsertPoint(Old);
    Instruction *New = isa<PHINode>(Old)
                           ? static_cast<Instruction *>(PHINode::Create(
                                 Unset->getType(), Old->getNumOperands()))
                           : SelectInst::Create(Old->getOperand(0), Unset,
                                                Unset, "", nullptr, Old);
    Merges[Old] = B.Insert(New, Old->getName() + ".index");
  }
  for (auto [Old, New] : Merges)
    completeMerge(*cast<Instruction>(Old), *New);
}

void ColumnRewriter::completeMerge(Instruction &Old, Instruction &New) {
  ArrayOffset Own = Group.offsetOf(&Old);
  auto IndexOf = [&](Value *Ptr) {
    return emitDistance(Ptr, Own.Const, Own.stride());
  };

  auto *Phi = dyn_cast<PHINode>(&New);
  if (!Phi) {
    B.SetInsertPoint(&New);
    for (unsigned Arm : {1, 2})
      New.setOperand(Arm, IndexOf(Old.getOperand(Arm)));
    return;
  }
  for (auto [Ptr, Pred] : zip(Old.operands(), cast<PHINode>(Old).blocks())) {
    B.SetInsertPoint(Pred->getTerminator());
    // Edges from one block must agree.
    int Earlier = Phi->getBasicBlockIndex(Pred);
    Phi->addIncoming(
        Earlier < 0 ? IndexOf(Ptr) : Phi->getIncomingValue(Earlier), Pred);
  }
}

Place ColumnRewriter::locate(const Address &At) {
  int64_t Const = At.Offset.Const;
  if (!At.Offset.movesByLanes()) {
    // There is only one column.
    Value *Bytes = addConst(At.Variable, Const);
    Value *Shift = At.laneAlign() == ArrayLaneSize
                       ? B.getInt32(0)
                       : B.CreateShl(B.CreateAnd(Bytes, ArrayLaneSize - 1), 3);
    return {Columns.front(), B.CreateLShr(Bytes, Log2_32(ArrayLaneSize)),
            Shift};
  }

  auto RowSize = static_cast<int64_t>(Group.rowSize());
  uint64_t InRow = mod(Const, RowSize);
  uint64_t Column = InRow / ArrayLaneSize;
  if (Column >= Columns.size() ||
      (!At.Variable && static_cast<uint64_t>(Const) >= Group.size()))
    return {};
  Value *Row = addConst(At.Variable, divideFloorSigned(Const, RowSize));
  // The bits that a count of bytes would have lost are still in one of rows.
  if (Group.wraps() && At.Variable)
    Row = B.CreateAnd(Row, PowerOf2Ceil(Group.numRows()) - 1);
  return {Columns[Column], Row, B.getInt32(InRow % ArrayLaneSize * 8)};
}

Value *ColumnRewriter::readPiece(const Address &At, Type *Ty) {
  Place P = locate(At);
  if (!P.Column)
    return PoisonValue::get(Ty);
  Value *Lane = B.CreateLoad(P.Column->getAllocatedType(), P.Column);
  if (Lane->getType()->isVectorTy())
    Lane = B.CreateExtractElement(Lane, P.Row);
  return extractFromLane(B, Lane, Ty, P.Shift);
}

void ColumnRewriter::writePiece(const Address &At, Value *Piece) {
  Place P = locate(At);
  if (!P.Column)
    return;
  Value *Column = B.CreateLoad(P.Column->getAllocatedType(), P.Column);
  bool IsVector = Column->getType()->isVectorTy();
  Value *Lane = Piece;
  if (Piece->getType() != B.getInt32Ty()) {
    // Poison stored over the whole lane must not swallow the piece.
    Value *Old = IsVector ? B.CreateExtractElement(Column, P.Row) : Column;
    Lane = insertIntoLane(B, B.CreateFreeze(Old), Piece, P.Shift);
  }
  B.CreateStore(IsVector ? B.CreateInsertElement(Column, Lane, P.Row) : Lane,
                P.Column);
}

/// Reads an integer of at most a lane's size, which may span two lanes.
Value *ColumnRewriter::readWord(const Address &At, Type *Ty) {
  unsigned PieceBits = At.laneAlign().value() * 8;
  if (PieceBits >= Ty->getIntegerBitWidth())
    return readPiece(At, Ty);

  Value *Word = nullptr;
  for (unsigned Bit = 0; Bit != Ty->getIntegerBitWidth(); Bit += PieceBits) {
    Value *Piece = readPiece(At + Bit / 8, B.getIntNTy(PieceBits));
    Piece = B.CreateZExt(B.CreateFreeze(Piece), Ty);
    Word = Word ? B.CreateOr(Word, B.CreateShl(Piece, Bit)) : Piece;
  }
  return Word;
}

void ColumnRewriter::writeWord(const Address &At, Value *Word) {
  unsigned Bits = Word->getType()->getIntegerBitWidth();
  unsigned PieceBits = std::min<unsigned>(At.laneAlign().value() * 8, Bits);
  if (PieceBits < ArrayLaneSize * 8)
    Word = freezeIfNeeded(B, Word);
  for (unsigned Bit = 0; Bit != Bits; Bit += PieceBits)
    writePiece(At + Bit / 8, extractFromLane(B, Word, B.getIntNTy(PieceBits),
                                             B.getIntN(Bits, Bit)));
}

/// An integer or a vector of integers with the store size of \p Ty, whose
/// elements are as wide as possible up to a lane.
Type *ColumnRewriter::getWordsType(Type *Ty) {
  uint64_t Size = DL.getTypeStoreSize(Ty);
  uint64_t WordSize = commonAlignment(Align(ArrayLaneSize), Size).value();
  Type *WordTy = B.getIntNTy(WordSize * 8);
  return Size == WordSize ? WordTy
                          : FixedVectorType::get(WordTy, Size / WordSize);
}

Value *ColumnRewriter::read(const Address &At, Type *Ty) {
  if (Ty->isAggregateType()) {
    Value *Result = PoisonValue::get(Ty);
    for (auto [I, Member] : enumerate(getMembers(Ty, DL)))
      Result = B.CreateInsertValue(Result,
                                   read(At + Member.first, Member.second), I);
    return Result;
  }

  Type *WordsTy = getWordsType(Ty);
  auto *VecTy = dyn_cast<FixedVectorType>(WordsTy);
  if (!VecTy)
    return reinterpretBits(B, readWord(At, WordsTy), Ty);

  Type *WordTy = VecTy->getElementType();
  Value *Words = PoisonValue::get(VecTy);
  for (unsigned I : seq(VecTy->getNumElements()))
    Words = B.CreateInsertElement(
        Words, readWord(At + I * DL.getTypeStoreSize(WordTy), WordTy), I);
  return reinterpretBits(B, Words, Ty);
}

void ColumnRewriter::write(const Address &At, Value *V) {
  Type *Ty = V->getType();
  if (Ty->isAggregateType()) {
    for (auto [I, Member] : enumerate(getMembers(Ty, DL)))
      write(At + Member.first, B.CreateExtractValue(V, I));
    return;
  }

  // Poison in one element must not spread to the others in its word.
  if (Ty->isVectorTy() &&
      DL.getTypeSizeInBits(Ty->getScalarType()) % (ArrayLaneSize * 8))
    V = freezeIfNeeded(B, V);
  Value *Words = reinterpretBits(B, V, getWordsType(Ty));

  auto *VecTy = dyn_cast<FixedVectorType>(Words->getType());
  if (!VecTy)
    return writeWord(At, Words);
  for (unsigned I : seq(VecTy->getNumElements()))
    writeWord(At + I * DL.getTypeStoreSize(VecTy->getElementType()),
              B.CreateExtractElement(Words, I));
}

/// Returns an integer of \p Size bytes that all equal \p Byte.
Value *ColumnRewriter::emitFill(Value *Byte, unsigned Size) {
  Value *Lane =
      B.CreateMul(B.CreateZExt(Byte, B.getInt32Ty()), B.getInt32(0x01010101));
  return B.CreateTrunc(Lane, B.getIntNTy(Size * 8));
}

/// Visits every piece of the group, and replaces those that \p Set covers.
void ColumnRewriter::rewriteVariableMemSet(MemSetInst &Set) {
  Value *Start = emitDistance(Set.getRawDest(), 0, 1);
  Value *Length = B.CreateZExtOrTrunc(Set.getLength(), B.getInt32Ty());
  unsigned Zeros =
      computeKnownBits(Set.getLength(), DL).countMinTrailingZeros();
  uint64_t PieceSize = std::min<uint64_t>(
      Group.offsetOf(Set.getRawDest()).laneAlign(Align()).value(),
      1U << std::min(Zeros, Log2_32(ArrayLaneSize)));
  Value *Fill = emitFill(Set.getValue(), PieceSize);
  // With a length of 0, the pointer may be poison.
  Start = freezeIfNeeded(B, Start);

  for (uint64_t Byte = 0; Byte != Group.size(); Byte += PieceSize) {
    Address At = Address() + Byte;
    Value *Covered =
        B.CreateICmpULT(B.CreateSub(B.getInt32(Byte), Start), Length);
    write(At, B.CreateSelect(Covered, Fill, readPiece(At, Fill->getType())));
  }
}

void ColumnRewriter::rewriteMemSet(MemSetInst &Set) {
  auto *Length = dyn_cast<ConstantInt>(Set.getLength());
  if (!Length)
    return rewriteVariableMemSet(Set);

  Address Start = emitAddress(Set.getRawDest(), Set.getDestAlign());
  Value *Fill = emitFill(Set.getValue(), ArrayLaneSize);
  for (uint64_t Done = 0, Size = Length->getZExtValue(); Done != Size;) {
    Address At = Start + Done;
    uint64_t Bytes = std::min(At.laneAlign().value(), bit_floor(Size - Done));
    write(At, B.CreateTrunc(Fill, B.getIntNTy(Bytes * 8)));
    Done += Bytes;
  }
}

/// Either side of \p Copy may be outside the group. The sides may overlap, so
/// everything is read before anything is written.
void ColumnRewriter::rewriteTransfer(MemTransferInst &Copy) {
  auto Chunks = getChunks(B.getContext(),
                          cast<ConstantInt>(Copy.getLength())->getZExtValue());
  auto Inside = [&](Value *Ptr, MaybeAlign Claimed) {
    return Group.contains(Ptr) ? std::optional(emitAddress(Ptr, Claimed))
                               : std::nullopt;
  };
  auto Outside = [&](Value *Ptr, uint64_t Offset) {
    return Offset ? B.CreateConstInBoundsGEP1_32(B.getInt8Ty(), Ptr, Offset)
                  : Ptr;
  };

  SmallVector<Value *> Values;
  std::optional<Address> From =
      Inside(Copy.getRawSource(), Copy.getSourceAlign());
  for (auto [Offset, Ty] : Chunks)
    Values.push_back(
        From
            ? read(*From + Offset, Ty)
            : B.CreateAlignedLoad(
                  Ty, Outside(Copy.getRawSource(), Offset),
                  commonAlignment(Copy.getSourceAlign().valueOrOne(), Offset)));

  std::optional<Address> To = Inside(Copy.getRawDest(), Copy.getDestAlign());
  for (auto [Offset, V] : zip_equal(make_first_range(Chunks), Values)) {
    if (To)
      write(*To + Offset, V);
    else
      B.CreateAlignedStore(
          V, Outside(Copy.getRawDest(), Offset),
          commonAlignment(Copy.getDestAlign().valueOrOne(), Offset));
  }
}

Value *ColumnRewriter::rewriteCompare(ICmpInst &Cmp) {
  ArrayOffset L = Group.offsetOf(Cmp.getOperand(0));
  ArrayOffset R = Group.offsetOf(Cmp.getOperand(1));
  int64_t Unit = std::max<int64_t>(
      std::gcd(std::gcd(L.stride(), R.stride()), L.Const - R.Const), 1);
  if (Group.wraps())
    Unit = 1;
  Value *LHS = emitDistance(Cmp.getOperand(0), L.Const, Unit);
  Value *RHS = emitDistance(Cmp.getOperand(1), L.Const, Unit);
  // Unlike addresses, distances can be negative.
  return B.CreateICmp(Cmp.getSignedPredicate(), LHS, RHS);
}

/// Emits the code that takes the place of \p I, and returns its result, if any.
Value *ColumnRewriter::rewriteUser(Instruction &I) {
  B.SetInsertPoint(&I);
  if (auto *Load = dyn_cast<LoadInst>(&I))
    return read(emitAddress(Load->getPointerOperand(), Load->getAlign()),
                Load->getType());
  if (auto *Cmp = dyn_cast<ICmpInst>(&I))
    return rewriteCompare(*Cmp);

  if (auto *Store = dyn_cast<StoreInst>(&I)) {
    write(emitAddress(Store->getPointerOperand(), Store->getAlign()),
          Store->getValueOperand());
  } else if (auto *Set = dyn_cast<MemSetInst>(&I)) {
    rewriteMemSet(*Set);
  } else if (auto *Copy = dyn_cast<MemTransferInst>(&I)) {
    rewriteTransfer(*Copy);
  } else if (auto *II = cast<IntrinsicInst>(&I);
             II->getIntrinsicID() == Intrinsic::objectsize) {
    return lowerObjectSizeCall(II, DL, /*TLI=*/nullptr, /*MustSucceed=*/true);
  } else if (II->getIntrinsicID() == Intrinsic::lifetime_start &&
             Group.arrays().size() == 1) {
    // An array declared in a loop need not stay in registers around it.
    for (AllocaInst *Column : Columns)
      B.CreateStore(UndefValue::get(Column->getAllocatedType()), Column);
  }
  return nullptr;
}

void ColumnRewriter::run(SmallVectorImpl<AllocaInst *> &NewAllocas) {
  B.SetInsertPoint(First.getParent()->begin());
  for (uint64_t Start = 0; Start < std::min(Group.rowSize(), Group.size());
       Start += ArrayLaneSize) {
    uint64_t Rows = divideCeil(Group.size() - Start, Group.rowSize());
    Type *Ty = B.getInt32Ty();
    Columns.push_back(
        B.CreateAlloca(Rows > 1 ? FixedVectorType::get(Ty, Rows) : Ty, nullptr,
                       First.getName()));
  }
  append_range(NewAllocas, Columns);

  // An offset may depend on a load from the group, so the old instructions keep
  // their uses until all new code exists.
  createPartialSums();
  createMerges();
  SmallVector<std::pair<Instruction *, Value *>> Replacements;
  for (Instruction *User : Group.users())
    Replacements.emplace_back(User, rewriteUser(*User));
  for (Value *Ptr : Group.pointers())
    Replacements.emplace_back(cast<Instruction>(Ptr), nullptr);

  for (auto [Old, New] : Replacements) {
    if (!Old->getType()->isVoidTy())
      Old->replaceAllUsesWith(New ? New : PoisonValue::get(Old->getType()));
    Old->eraseFromParent();
  }
}

void AMDGPU::splitIntoColumns(const ArrayGroup &Group,
                              SmallVectorImpl<AllocaInst *> &Columns) {
  ColumnRewriter(Group).run(Columns);
}
