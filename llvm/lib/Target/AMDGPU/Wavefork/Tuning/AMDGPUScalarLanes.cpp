//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AMDGPUScalarLanes.h"
#include "AMDGPUTuning.h"
#include "Wavefork/Arrays/AMDGPUArrayGroup.h"
#include "llvm/ADT/Statistic.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/ConstantRange.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/Support/Debug.h"
#include "llvm/Support/DebugCounter.h"

using namespace llvm;
using namespace llvm::AMDGPU;

#define DEBUG_TYPE "amdgpu-scalar-lanes"

STATISTIC(NumColumns, "Columns of arrays that gave lanes to scalars");
DEBUG_COUNTER(Counter, DEBUG_TYPE, "Columns that give lanes to scalars");

/// Up to this many lanes are gathered anew for each indexed read.
static constexpr unsigned MaxGatheredLanes = 16;

/// Whether no step from an array to \p Ptr can lead backward.
static bool onlyAdvances(const Value *Ptr) {
  while (const auto *GEP = dyn_cast<GetElementPtrInst>(Ptr)) {
    if (!GEP->hasNoUnsignedWrap())
      return false;
    Ptr = GEP->getPointerOperand();
  }
  return isa<AllocaInst>(Ptr);
}

/// The offsets at which \p Access can start, as far as they lie in \p Group.
static ConstantRange getStarts(const ArrayGroup &Group,
                               const ArrayAccess &Access) {
  auto Number = [](int64_t N) { return APInt(64, N, /*isSigned=*/true); };
  ArrayOffset Offset = Group.offsetOf(Access.Ptr);
  ConstantRange Inside(Number(0), Number(Group.size()));
  if (Group.wraps())
    return Inside;

  ConstantRange Starts(Number(Offset.Const));
  for (const ArrayOffset::Term &T : Offset.Terms) {
    if (T.Var->getType()->isPointerTy())
      return Inside;
    ConstantRange Values = computeConstantRangeIncludingKnownBits(
        T.Var, /*ForSigned=*/true, Access.Inst->getDataLayout());
    Starts = Starts.add(
        Values.sextOrTrunc(32).signExtend(64).multiply(Number(T.Scale)));
  }
  if (Inside.contains(Number(Offset.Const)) && onlyAdvances(Access.Ptr))
    Inside = ConstantRange(Number(Offset.Const), Inside.getUpper());
  return Starts.intersectWith(Inside, ConstantRange::Unsigned);
}

/// The first row that a variable index can reach, and the one after the last.
static std::pair<uint64_t, uint64_t> getIndexedRows(const ArrayGroup &Group) {
  uint64_t Begin = Group.size(), End = 0;
  for (const ArrayAccess &Access : Group.accesses()) {
    if (!Group.offsetOf(Access.Ptr).stride())
      continue;
    ConstantRange Starts = getStarts(Group, Access);
    if (Starts.isEmptySet())
      continue;
    Begin = std::min(Begin, Starts.getUnsignedMin().getZExtValue());
    End = std::max(End, Starts.getUnsignedMax().getLimitedValue(Group.size()) +
                            Access.Size);
  }
  return {Begin / Group.rowSize(), divideCeil(End, Group.rowSize())};
}

namespace {

/// Holds a column in scalars, and in at most one shorter vector.
class SplitColumn {
public:
  /// Variable indices choose among the rows from \p Begin up to \p End.
  SplitColumn(AllocaInst &Column, unsigned Begin, unsigned End,
              bool KeepsVector, SmallVectorImpl<AllocaInst *> &Parts);

  void rewrite(Instruction &Access);

private:
  /// The scalar that \p Row is known to name, or null.
  AllocaInst *getScalar(Value *Row) const;
  Value *getIndexInVector(Value *Row);
  Value *read(Value *Row);
  void write(Value *Row, Value *Lane);

  IRBuilder<> B;
  unsigned Begin;
  FixedVectorType *IndexedTy;
  AllocaInst *Vector = nullptr;
  /// Null for the rows in Vector.
  SmallVector<AllocaInst *> Scalars;
};

} // end anonymous namespace

static unsigned getNumRows(const AllocaInst &Column) {
  auto *Ty = dyn_cast<FixedVectorType>(Column.getAllocatedType());
  return Ty ? Ty->getNumElements() : 1;
}

SplitColumn::SplitColumn(AllocaInst &Column, unsigned Begin, unsigned End,
                         bool KeepsVector, SmallVectorImpl<AllocaInst *> &Parts)
    : B(&Column), Begin(Begin),
      IndexedTy(FixedVectorType::get(B.getInt32Ty(), End - Begin)) {
  auto Create = [&](Type *Ty) {
    return Parts.emplace_back(B.CreateAlloca(Ty, nullptr, Column.getName()));
  };
  if (KeepsVector)
    Vector = Create(IndexedTy);
  for (unsigned Row : seq(getNumRows(Column)))
    Scalars.push_back(KeepsVector && Row >= Begin && Row < End
                          ? nullptr
                          : Create(B.getInt32Ty()));
}

AllocaInst *SplitColumn::getScalar(Value *Row) const {
  auto *Known = dyn_cast<ConstantInt>(Row);
  return Known && Known->getValue().ult(Scalars.size())
             ? Scalars[Known->getZExtValue()]
             : nullptr;
}

Value *SplitColumn::getIndexInVector(Value *Row) {
  return Begin ? B.CreateSub(Row, B.getInt32(Begin)) : Row;
}

Value *SplitColumn::read(Value *Row) {
  if (AllocaInst *Scalar = getScalar(Row))
    return B.CreateLoad(B.getInt32Ty(), Scalar);
  Value *Lanes = PoisonValue::get(IndexedTy);
  if (Vector)
    Lanes = B.CreateLoad(IndexedTy, Vector);
  else
    for (unsigned I : seq(IndexedTy->getNumElements()))
      Lanes = B.CreateInsertElement(Lanes, read(B.getInt32(Begin + I)), I);
  return B.CreateExtractElement(Lanes, getIndexInVector(Row));
}

void SplitColumn::write(Value *Row, Value *Lane) {
  if (AllocaInst *Scalar = getScalar(Row)) {
    B.CreateStore(Lane, Scalar);
  } else if (Vector) {
    Value *Old = B.CreateLoad(IndexedTy, Vector);
    B.CreateStore(B.CreateInsertElement(Old, Lane, getIndexInVector(Row)),
                  Vector);
  }
}

/// A column is loaded to extract a lane, or to insert one and be stored again.
/// Any other store starts its lifetime.
void SplitColumn::rewrite(Instruction &Access) {
  B.SetInsertPoint(&Access);
  if (isa<ExtractElementInst>(Access)) {
    Access.replaceAllUsesWith(read(Access.getOperand(1)));
    Access.eraseFromParent();
    return;
  }
  auto *Insert = dyn_cast<InsertElementInst>(Access.getOperand(0));
  if (Insert)
    write(Insert->getOperand(2), Insert->getOperand(1));
  else
    for (AllocaInst *Part :
         concat<AllocaInst *const>(Scalars, ArrayRef(Vector)))
      if (Part)
        B.CreateStore(UndefValue::get(Part->getAllocatedType()), Part);
  Access.eraseFromParent();
  if (Insert)
    Insert->eraseFromParent();
}

static bool splitColumn(AllocaInst &Column, uint64_t Begin, uint64_t End,
                        SmallVectorImpl<AllocaInst *> &Parts) {
  unsigned NumRows = getNumRows(Column);
  End = std::min<uint64_t>(End, NumRows);
  if (NumRows == 1 || Begin >= End)
    return false;

  SmallVector<Instruction *> Loads, Accesses;
  bool KeepsVector = End - Begin > MaxGatheredLanes;
  for (User *U : Column.users()) {
    (isa<LoadInst>(U) ? Loads : Accesses).push_back(cast<Instruction>(U));
    for (User *Lane : U->users()) {
      if (auto *Extract = dyn_cast<ExtractElementInst>(Lane))
        Accesses.push_back(Extract);
      else
        KeepsVector |= !isa<ConstantInt>(Lane->getOperand(2));
    }
  }
  if ((KeepsVector && End - Begin == NumRows) ||
      !DebugCounter::shouldExecute(Counter))
    return false;

  LLVM_DEBUG(dbgs() << "Only rows " << Begin << " to " << End - 1
                    << " are indexed in " << Column << '\n');
  ++NumColumns;
  SplitColumn Split(Column, Begin, End, KeepsVector, Parts);
  for (Instruction *Access : Accesses)
    Split.rewrite(*Access);
  for (Instruction *Load : Loads)
    Load->eraseFromParent();
  Column.eraseFromParent();
  return true;
}

void AMDGPU::splitIntoColumnsAndScalars(const ArrayGroup &Group,
                                        SmallVectorImpl<AllocaInst *> &Parts) {
  if (!isTuningEnabled())
    return splitIntoColumns(Group, Parts);
  auto [Begin, End] = getIndexedRows(Group);
  SmallVector<AllocaInst *> Columns;
  splitIntoColumns(Group, Columns);
  for (AllocaInst *Column : Columns)
    if (!splitColumn(*Column, Begin, End, Parts))
      Parts.push_back(Column);
}
