//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
/// \file
/// The hardware indexes tuples of 2 to 12, 16 or 32 registers. For a vector of
/// another length or element size, both instruction selectors are apt to store
/// it to the stack at a variable index, or to give each byte its own register.
///
/// Such a vector is kept in tuples instead, from where it is made to where it
/// is last indexed, across phis and selects:
///
///   - Elements narrower than a register are packed.
///   - Wider ones are spread over columns, which share the index.
///   - A column is cut into tuples without padding, so 20 lanes are 16 and 4.
//
//===----------------------------------------------------------------------===//

#include "AMDGPUVectorIndexing.h"
#include "AMDGPUVectorLanes.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/TargetFolder.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;
using namespace llvm::AMDGPU;

static constexpr unsigned LaneBits = 32;
static constexpr unsigned MaxTupleLanes = 32;
/// The VGPRs that tuples leave to addresses, indices and spilled SGPRs.
static constexpr unsigned SpareVGPRs = 8;

/// The length of the longest tuple of at most \p Lanes registers.
static unsigned getTupleLength(unsigned Lanes) {
  return Lanes >= 16 ? std::min(bit_floor(Lanes), MaxTupleLanes)
                     : std::min(Lanes, 12U);
}

static unsigned getRegLimit(const Function &F, StringRef Attribute) {
  unsigned Limit = F.getFnAttributeAsParsedInteger(Attribute);
  return Limit ? Limit : UINT_MAX;
}

unsigned AMDGPU::getRequestedRegs(const Function &F) {
  return getRegLimit(F, "amdgpu-num-vgpr");
}

unsigned AMDGPU::getMaxTupleRegs(const Function &F) {
  // A uniform vector is kept in SGPRs, more of which are reserved.
  unsigned VGPRs = getRequestedRegs(F);
  unsigned SGPRs = getRegLimit(F, "amdgpu-num-sgpr");
  return bit_floor(std::min(VGPRs - std::min(VGPRs, SpareVGPRs),
                            SGPRs - std::min(SGPRs, 16U)));
}

/// A select or a copy needs two tuples at once, and neither can be spilled.
static unsigned getMaxPairedTupleLanes(const Function &F) {
  unsigned VGPRs = std::max(getRequestedRegs(F), 3 * SpareVGPRs);
  return std::min(bit_floor((VGPRs - SpareVGPRs) / 2), MaxTupleLanes);
}

namespace {

/// The tuples that hold one vector, column by column. Each is a vector of i32,
/// or a lone i32.
using Tuples = SmallVector<Value *, 4>;

/// How vectors of one type are laid out in tuples, and the code to access them.
class TupleLayout {
public:
  TupleLayout(FixedVectorType *Ty, IRBuilderBase &B, const Function &F);

  Tuples getPoison() const;
  Value *extract(const Tuples &From, Value *Index);
  void insert(Tuples &Into, Value *Element, Value *Index);
  Tuples split(Value *Vector);
  Value *join(const Tuples &From);

private:
  bool isPacked() const { return ElementBits < LaneBits; }
  bool fillsPackedLanes() const {
    return isPacked() && Ty->getNumElements() * ElementBits % LaneBits == 0;
  }
  Type *getLanesType(unsigned Count) const;
  std::pair<Value *, Value *> locatePacked(Value *Index);
  std::pair<Value *, Value *> locateRow(Value *Row, unsigned Cut);
  Value *readLane(const Tuples &From, unsigned Column, Value *Row);
  void writeLane(Tuples &Into, unsigned Column, Value *Row, Value *Lane);

  FixedVectorType *Ty;
  IRBuilderBase &B;
  unsigned ElementBits;
  unsigned NumColumns;
  unsigned NumRows;
  /// The first row and the length of each tuple of a column.
  SmallVector<std::pair<unsigned, unsigned>, 4> Cuts;
};

} // end anonymous namespace

TupleLayout::TupleLayout(FixedVectorType *Ty, IRBuilderBase &B,
                         const Function &F)
    : Ty(Ty), B(B),
      ElementBits(F.getDataLayout().getTypeSizeInBits(Ty->getElementType())),
      NumColumns(divideCeil(ElementBits, LaneBits)),
      NumRows(divideCeil(Ty->getNumElements() * ElementBits,
                         NumColumns * LaneBits)) {
  unsigned Longest = getMaxPairedTupleLanes(F);
  for (unsigned Row = 0; Row != NumRows; Row += Cuts.back().second)
    Cuts.emplace_back(Row, getTupleLength(std::min(NumRows - Row, Longest)));
}

Type *TupleLayout::getLanesType(unsigned Count) const {
  Type *LaneTy = B.getIntNTy(LaneBits);
  return Count > 1 ? FixedVectorType::get(LaneTy, Count) : LaneTy;
}

Tuples TupleLayout::getPoison() const {
  Tuples Result;
  for (unsigned I : seq<unsigned>(NumColumns * Cuts.size()))
    Result.push_back(
        PoisonValue::get(getLanesType(Cuts[I % Cuts.size()].second)));
  return Result;
}

static Value *getLane(IRBuilderBase &B, Value *Tuple, Value *Index) {
  return Tuple->getType()->isVectorTy() ? B.CreateExtractElement(Tuple, Index)
                                        : Tuple;
}

static Value *setLane(IRBuilderBase &B, Value *Tuple, Value *Lane,
                      Value *Index) {
  return Tuple->getType()->isVectorTy()
             ? B.CreateInsertElement(Tuple, Lane, Index)
             : Lane;
}

/// Returns whether \p Row lies in tuple \p Cut of a column, and its index
/// there. The index is 0 if it does not, so that no access is ever out of
/// range.
std::pair<Value *, Value *> TupleLayout::locateRow(Value *Row, unsigned Cut) {
  if (Cuts.size() == 1)
    return {B.getTrue(), Row};
  auto [Start, Length] = Cuts[Cut];
  // Start has no bit in common with an index into the tuple. A subtraction
  // would be fused with the compare, and take a uniform index to the vector
  // unit.
  Value *Index = Start ? B.CreateXor(Row, Start) : Row;
  Value *Inside = B.CreateICmpULT(Index, B.getInt32(Length));
  return {Inside, B.CreateSelect(Inside, Index, B.getInt32(0))};
}

Value *TupleLayout::readLane(const Tuples &From, unsigned Column, Value *Row) {
  Value *Lane = nullptr;
  for (unsigned Cut : seq<unsigned>(Cuts.size())) {
    auto [Inside, Index] = locateRow(Row, Cut);
    if (Inside == B.getFalse())
      continue;
    Value *Own = getLane(B, From[Column * Cuts.size() + Cut], Index);
    Lane = Lane ? B.CreateSelect(Inside, Own, Lane) : Own;
  }
  return Lane ? Lane : PoisonValue::get(getLanesType(1));
}

void TupleLayout::writeLane(Tuples &Into, unsigned Column, Value *Row,
                            Value *Lane) {
  for (unsigned Cut : seq<unsigned>(Cuts.size())) {
    auto [Inside, Index] = locateRow(Row, Cut);
    if (Inside == B.getFalse())
      continue;
    // A tuple that the row is not in writes its first lane over itself.
    Value *&Tuple = Into[Column * Cuts.size() + Cut];
    Value *New =
        Inside == B.getTrue()
            ? Lane
            : B.CreateSelect(Inside, Lane, getLane(B, Tuple, B.getInt32(0)));
    Tuple = setLane(B, Tuple, New, Index);
  }
}

/// The row of a packed element, and the number of bits below it.
std::pair<Value *, Value *> TupleLayout::locatePacked(Value *Index) {
  unsigned PerLane = LaneBits / ElementBits;
  Value *Row = B.CreateLShr(Index, Log2_32(PerLane));
  return {Row,
          B.CreateShl(B.CreateAnd(Index, PerLane - 1), Log2_32(ElementBits))};
}

Value *TupleLayout::extract(const Tuples &From, Value *Index) {
  Index = B.CreateZExtOrTrunc(Index, B.getInt32Ty());
  Value *Bits = PoisonValue::get(getLanesType(NumColumns));
  if (isPacked()) {
    auto [Row, Shift] = locatePacked(Index);
    Bits = extractFromLane(B, readLane(From, 0, Row), B.getIntNTy(ElementBits),
                           Shift);
  } else {
    for (unsigned Column : seq(NumColumns))
      Bits =
          setLane(B, Bits, readLane(From, Column, Index), B.getInt32(Column));
  }
  return reinterpretBits(B, Bits, Ty->getElementType());
}

void TupleLayout::insert(Tuples &Into, Value *Element, Value *Index) {
  Index = B.CreateZExtOrTrunc(Index, B.getInt32Ty());
  if (isPacked()) {
    // Poison in one element must not spread to the others in its lane.
    auto [Row, Shift] = locatePacked(Index);
    Value *Old = freezeIfNeeded(B, readLane(Into, 0, Row));
    Value *Bits = reinterpretBits(B, Element, B.getIntNTy(ElementBits));
    writeLane(Into, 0, Row,
              insertIntoLane(B, Old, freezeIfNeeded(B, Bits), Shift));
    return;
  }
  Value *Bits = reinterpretBits(B, Element, getLanesType(NumColumns));
  for (unsigned Column : seq(NumColumns))
    writeLane(Into, Column, Index, getLane(B, Bits, B.getInt32(Column)));
}

Tuples TupleLayout::split(Value *Vector) {
  Tuples Result = getPoison();
  if (isa<PoisonValue>(Vector))
    return Result;

  // What comes from memory or from another type is packed already.
  if (fillsPackedLanes() && isa<LoadInst, BitCastInst>(Vector)) {
    Value *Lanes = B.CreateBitCast(Vector, getLanesType(NumRows));
    for (unsigned Row : seq(NumRows))
      writeLane(Result, 0, B.getInt32(Row), getLane(B, Lanes, B.getInt32(Row)));
    return Result;
  }

  if (isPacked())
    for (Value *&Tuple : Result)
      Tuple = Constant::getNullValue(Tuple->getType());
  for (unsigned I : seq(Ty->getNumElements()))
    insert(Result, B.CreateExtractElement(Vector, I), B.getInt32(I));
  return Result;
}

Value *TupleLayout::join(const Tuples &From) {
  if (fillsPackedLanes()) {
    Value *Lanes = PoisonValue::get(getLanesType(NumRows));
    for (unsigned Row : seq(NumRows))
      Lanes = setLane(B, Lanes, readLane(From, 0, B.getInt32(Row)),
                      B.getInt32(Row));
    return B.CreateBitCast(Lanes, Ty);
  }

  Value *Vector = PoisonValue::get(Ty);
  for (unsigned I : seq(Ty->getNumElements()))
    Vector = B.CreateInsertElement(Vector, extract(From, B.getInt32(I)), I);
  return Vector;
}

/// Whether \p V only passes on or updates vectors of its own type, and so can
/// work on tuples as well.
static bool isVectorUpdate(const Value *V) {
  if (const auto *Select = dyn_cast<SelectInst>(V))
    return !Select->getCondition()->getType()->isVectorTy();
  return isa<InsertElementInst, PHINode, FreezeInst>(V);
}

static bool hasVariableIndex(const Value *V) {
  if (!isa<InsertElementInst, ExtractElementInst>(V))
    return false;
  const auto *I = cast<Instruction>(V);
  return !isa<Constant>(I->getOperand(I->getNumOperands() - 1));
}

/// The versions of one vector, and the extracts from them.
using VectorWeb = SmallSetVector<Value *, 16>;

/// Returns the web of \p Access, an insert or an extract.
static VectorWeb collectWeb(Instruction &Access) {
  VectorWeb Web;
  Web.insert(&Access);
  if (!isa<Constant>(Access.getOperand(0)))
    Web.insert(Access.getOperand(0));
  for (size_t I = 0; I != Web.size(); ++I) {
    Value *V = Web[I];
    if (isa<ExtractElementInst>(V))
      continue;
    if (isVectorUpdate(V))
      for (Value *Operand : cast<Instruction>(V)->operand_values())
        if (Operand->getType() == V->getType() && !isa<Constant>(Operand))
          Web.insert(Operand);
    for (User *U : V->users())
      if (isa<ExtractElementInst>(U) || isVectorUpdate(U))
        Web.insert(U);
  }
  return Web;
}

/// Whether an instruction selector would fail to keep \p Web in few registers.
static bool needsSplitting(const VectorWeb &Web, FixedVectorType *Ty,
                           const Function &F) {
  uint64_t ElementBits =
      F.getDataLayout().getTypeSizeInBits(Ty->getElementType());
  uint64_t Length = Ty->getNumElements();
  uint64_t Bits = ElementBits * Length;
  uint64_t Lanes = divideCeil(Bits, LaneBits);
  if (ElementBits < 8 || !isPowerOf2_64(ElementBits))
    return false;
  // An array may have been promoted before it was inlined under a lower limit.
  if (Lanes <= MaxTupleLanes && Lanes > getMaxPairedTupleLanes(F) &&
      count_if(Web, isVectorUpdate) > 1)
    return true;
  if (std::min<uint64_t>(Lanes, MaxTupleLanes) > getMaxTupleRegs(F))
    return false;
  // Beyond the limit for arrays, the stack is the better place.
  if (Lanes > MaxTupleLanes)
    return Lanes <= getMaxPromotedVectorRegs(F);

  // GlobalISel cannot insert an element wider than 64 bits.
  if (ElementBits > 2 * LaneBits)
    return any_of(Web, IsaPred<InsertElementInst>);

  if (ElementBits < LaneBits) {
    // Unless the elements fill their lanes, GlobalISel widens each of them.
    if (Bits % LaneBits && Length > MaxTupleLanes)
      return true;
    // So does SelectionDAG, which is costly for a vector that lives on.
    bool IsPackedByDAG = Bits <= 2 * LaneBits && isPowerOf2_64(Length);
    if (!IsPackedByDAG && count_if(Web, isVectorUpdate) > 1)
      return true;
  } else if (getTupleLength(Lanes) == Lanes &&
             (ElementBits == LaneBits || Length <= 4 ||
              isPowerOf2_64(Length))) {
    return false;
  }

  // SelectionDAG makes a chain of inserts into an illegal type on the stack.
  return count_if(Web, [](const Value *V) {
           return isa<InsertElementInst>(V) && hasVariableIndex(V);
         }) > 1;
}

namespace {

/// Rewrites a web to work on tuples.
class WebSplitter {
public:
  WebSplitter(Function &F, FixedVectorType *Ty, const VectorWeb &Web)
      : F(F), Web(Web), B(F.getContext(), TargetFolder(F.getDataLayout())),
        Layout(Ty, B, F) {}

  /// \p Order numbers the reachable instructions, each after its dominators.
  void run(const DenseMap<Value *, unsigned> &Order);

private:
  /// The web's other vectors are only split, and may be computed from it.
  bool isRewritten(Value *V) const {
    return Web.contains(V) && (isa<ExtractElementInst>(V) || isVectorUpdate(V));
  }

  Tuples getTuples(Value *Vector);
  Tuples rewriteUpdate(Instruction &I);
  void completePhi(PHINode &Phi);
  void replaceUpdate(Instruction &I);

  Function &F;
  const VectorWeb &Web;
  IRBuilder<TargetFolder> B;
  TupleLayout Layout;
  DenseMap<Value *, Tuples> Split;
};

} // end anonymous namespace

/// Returns the tuples of \p Vector. One that comes from outside the web is
/// split where it is defined.
Tuples WebSplitter::getTuples(Value *Vector) {
  if (auto It = Split.find(Vector); It != Split.end())
    return It->second;
  // Updates are rewritten before their uses, unless they are unreachable.
  if (isVectorUpdate(Vector))
    return Layout.getPoison();

  IRBuilderBase::InsertPointGuard Guard(B);
  if (auto *I = dyn_cast<Instruction>(Vector))
    B.SetInsertPoint(I->getNextNode());
  else
    B.SetInsertPointPastAllocas(&F);
  return Split[Vector] = Layout.split(Vector);
}

Tuples WebSplitter::rewriteUpdate(Instruction &I) {
  Tuples Result;
  if (isa<InsertElementInst>(I)) {
    Result = getTuples(I.getOperand(0));
    Layout.insert(Result, I.getOperand(1), I.getOperand(2));
  } else if (isa<FreezeInst>(I)) {
    for (Value *Tuple : getTuples(I.getOperand(0)))
      Result.push_back(B.CreateFreeze(Tuple));
  } else if (isa<PHINode>(I)) {
    for (Value *Tuple : Layout.getPoison())
      Result.push_back(B.CreatePHI(Tuple->getType(), I.getNumOperands()));
  } else {
    Tuples IfTrue = getTuples(I.getOperand(1));
    Tuples IfFalse = getTuples(I.getOperand(2));
    for (auto [True, False] : zip_equal(IfTrue, IfFalse))
      Result.push_back(B.CreateSelect(I.getOperand(0), True, False));
  }
  return Result;
}

void WebSplitter::completePhi(PHINode &Phi) {
  Tuples Phis = Split.at(&Phi);
  for (auto [Vector, Pred] : zip(Phi.incoming_values(), Phi.blocks()))
    for (auto [New, Tuple] : zip_equal(Phis, getTuples(Vector)))
      cast<PHINode>(New)->addIncoming(Tuple, Pred);
}

/// Gives each user of \p I outside the web a whole vector again.
void WebSplitter::replaceUpdate(Instruction &I) {
  for (Use &U : make_early_inc_range(I.uses())) {
    Value *Vector = PoisonValue::get(I.getType());
    if (!isRewritten(U.getUser())) {
      B.SetInsertPoint(cast<Instruction>(U.getUser()));
      Vector = Layout.join(getTuples(&I));
    }
    U.set(Vector);
  }
}

void WebSplitter::run(const DenseMap<Value *, unsigned> &Order) {
  SmallVector<Instruction *> Members;
  for (Value *V : Web)
    if (Order.contains(V) && isRewritten(V))
      Members.push_back(cast<Instruction>(V));
  sort(Members, [&](Value *X, Value *Y) { return Order.at(X) < Order.at(Y); });

  for (Instruction *I : Members) {
    B.SetInsertPoint(I);
    if (isa<ExtractElementInst>(I)) {
      I->replaceAllUsesWith(
          Layout.extract(getTuples(I->getOperand(0)), I->getOperand(1)));
    } else {
      Tuples Result = rewriteUpdate(*I);
      Split[I] = std::move(Result);
    }
  }
  for (Instruction *I : Members)
    if (auto *Phi = dyn_cast<PHINode>(I))
      completePhi(*Phi);
  for (Instruction *I : Members)
    replaceUpdate(*I);
  for (Instruction *I : Members)
    I->eraseFromParent();
}

bool AMDGPU::splitIndexedVectors(Function &F) {
  SmallVector<std::pair<FixedVectorType *, VectorWeb>, 0> Webs;
  SmallPtrSet<Value *, 16> Seen;
  for (Instruction &I : instructions(F)) {
    if (!hasVariableIndex(&I) || Seen.contains(&I))
      continue;
    VectorWeb Web = collectWeb(I);
    Seen.insert_range(Web);
    auto *Ty = dyn_cast<FixedVectorType>(I.getOperand(0)->getType());
    // Nothing can follow a terminator to split its result.
    if (Ty && none_of(Web, IsaPred<InvokeInst, CallBrInst>) &&
        needsSplitting(Web, Ty, F))
      Webs.emplace_back(Ty, std::move(Web));
  }
  if (Webs.empty())
    return false;

  DenseMap<Value *, unsigned> Order;
  for (BasicBlock *BB : ReversePostOrderTraversal<Function *>(&F))
    for (Instruction &I : *BB)
      if (Seen.contains(&I))
        Order.try_emplace(&I, Order.size());
  for (const auto &[Ty, Web] : Webs)
    WebSplitter(F, Ty, Web).run(Order);
  return true;
}
