//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
/// \file
/// Finds the pointers into a group of private arrays, their offsets, and the
/// accesses made through them.
//
//===----------------------------------------------------------------------===//

#include "AMDGPUArrayGroup.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/DataLayout.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Support/KnownBits.h"
#include <numeric>

using namespace llvm;
using namespace llvm::AMDGPU;

/// More known zeros in an index than this cannot lengthen a row that fits in
/// registers, and the limit keeps strides from overflowing.
static constexpr unsigned MaxKnownZeros = 12;

/// A longer sum becomes one term of the offsets that build on it, so that each
/// step of a walk through an array costs the same.
static constexpr unsigned MaxTerms = 4;

/// A GEP that adds less than 2^N bytes does not wrap, nor does a short chain.
static constexpr unsigned SmallOffsetBits = 24;
static constexpr unsigned MaxSmallSteps = 8;

static bool addsLittle(const GetElementPtrInst &GEP) {
  const DataLayout &DL = GEP.getDataLayout();
  unsigned Width = DL.getIndexTypeSizeInBits(GEP.getType());
  SmallMapVector<Value *, APInt, 4> Variables;
  APInt Const(Width, 0);
  return GEP.collectOffset(DL, Width, Variables, Const) &&
         Const.getSignificantBits() <= SmallOffsetBits &&
         Variables.size() <= MaxTerms && all_of(Variables, [&](const auto &V) {
           return ComputeMaxSignificantBits(V.first, DL) +
                      V.second.getSignificantBits() <=
                  SmallOffsetBits;
         });
}

bool AMDGPU::offsetMayWrap(const GetElementPtrInst &GEP) {
  if (GEP.hasNoUnsignedSignedWrap())
    return false;
  const Value *Ptr = &GEP;
  for (unsigned Steps = 0; Steps != MaxSmallSteps; ++Steps) {
    const auto *Step = dyn_cast<GetElementPtrInst>(Ptr);
    if (!Step)
      return !isa<AllocaInst>(Ptr);
    if (!Step->isInBounds() && !addsLittle(*Step))
      return true;
    Ptr = Step->getPointerOperand();
  }
  return true;
}

/// What is known to divide a multiple of \p Stride, which \p Wraps or not.
static int64_t limitStride(int64_t Stride, bool Wraps) {
  return Wraps ? Stride & -Stride : Stride;
}

int64_t ArrayOffset::stride() const {
  int64_t Stride = 0;
  for (const Term &T : Terms)
    Stride = std::gcd(Stride, std::abs(T.Scale) << T.KnownZeros);
  return limitStride(Stride, Wraps);
}

Align ArrayOffset::laneAlign(Align Claimed) const {
  Align Lane(ArrayLaneSize);
  Align Known = commonAlignment(Lane, stride() | Const);
  return movesByLanes() ? Known : std::max(Known, std::min(Claimed, Lane));
}

/// Whether \p V points to the same place as its first operand.
static bool isPointerCopy(const Value *V) {
  const auto *I = dyn_cast<Instruction>(V);
  return I && (isa<FreezeInst, AddrSpaceCastInst>(I) ||
               I->isLaunderOrStripInvariantGroup());
}

/// The pointers that a phi or select chooses from.
static iterator_range<Use *> alternatives(Instruction &Merge) {
  return drop_begin(Merge.operands(), isa<SelectInst>(Merge) ? 1 : 0);
}

/// Whether a value of type \p Ty can be rebuilt from the bytes that it stores.
static bool isPlainData(Type *Ty, const DataLayout &DL) {
  if (Ty->isAggregateType())
    return all_of(Ty->subtypes(),
                  [&](Type *Member) { return isPlainData(Member, DL); });
  if (Ty->isScalableTy())
    return false;
  if (Ty->isPtrOrPtrVectorTy())
    return !DL.isNonIntegralPointerType(Ty->getScalarType());
  return Ty->isIntOrIntVectorTy() || Ty->isFPOrFPVectorTy();
}

ArrayGroup::ArrayGroup(AllocaInst &Seed) : DL(Seed.getDataLayout()) {
  addArray(Seed);
  // Visiting a use can add pointers.
  for (size_t I = 0; I != Pointers.size() && !Obstacle; ++I)
    visitPointer(*Pointers.begin()[I].first);

  // A cast that InferAddressSpaces has left is seldom the cause itself, so it
  // is blamed only now that its users have been looked at.
  for (Value *Ptr : pointers())
    if (auto *Cast = dyn_cast<AddrSpaceCastInst>(Ptr))
      block("AddrSpaceCast", "its address is used as a generic pointer", Cast);

  for (const ArrayAccess &Access : Accesses)
    if (Access.Size > Size)
      block("OutOfBounds", "an access is larger than the object", Access.Inst);

  if (!Obstacle)
    solveMerges();
  if (!Obstacle)
    chooseRowSize();
}

void ArrayGroup::block(StringRef Name, StringRef Reason,
                       const Instruction *At) {
  if (!Obstacle)
    Obstacle = {Name, Reason, At};
}

void ArrayGroup::addArray(AllocaInst &Array) {
  Arrays.push_back(&Array);
  std::optional<TypeSize> Bytes = Array.getAllocationSize(DL);
  if (!Array.isStaticAlloca() || !Bytes || Bytes->isScalable())
    return block("DynamicSize", "it is allocated at run time", &Array);
  if (Array.isArrayAllocation())
    return block("ElementCount",
                 "it is allocated with an element count, not an array type",
                 &Array);

  Roots[&Array] = {static_cast<int64_t>(Size), 0};
  Size += alignTo(Bytes->getFixedValue(), ArrayLaneSize);
  addPointer(Array, {&Array, {}});
}

void ArrayGroup::addPointer(Value &Ptr, Pointer Info) {
  Pointers.insert({&Ptr, std::move(Info)});
}

/// Makes \p Ptr, an operand of \p User, part of the group.
void ArrayGroup::addRootOf(Value *Ptr, const Instruction &User) {
  // Unreachable code can derive a pointer from itself.
  SmallPtrSet<Value *, 8> Seen;
  while ((isa<GetElementPtrInst>(Ptr) || isPointerCopy(Ptr)) &&
         Seen.insert(Ptr).second)
    Ptr = cast<Instruction>(Ptr)->getOperand(0);

  if (contains(Ptr))
    return;
  if (auto *Array = dyn_cast<AllocaInst>(Ptr))
    return addArray(*Array);
  if (!isa<PHINode, SelectInst>(Ptr))
    return block("MixedPointers",
                 "its address is merged or compared with a pointer that is not "
                 "to a local variable",
                 &User);
  Merges.push_back(cast<Instruction>(Ptr));
  addPointer(*Ptr, {Ptr, {}});
}

void ArrayGroup::visitPointer(Value &Ptr) {
  for (Use &U : Ptr.uses())
    visitUse(U);
  if (!isa<PHINode, SelectInst>(Ptr))
    return;
  auto &Merge = cast<Instruction>(Ptr);
  for (Value *Alternative : alternatives(Merge))
    if (!isa<UndefValue>(Alternative))
      addRootOf(Alternative, Merge);
}

void ArrayGroup::visitUse(Use &U) {
  auto &I = *cast<Instruction>(U.getUser());
  if (auto *GEP = dyn_cast<GetElementPtrInst>(&I))
    return visitGEP(*GEP);
  if (isPointerCopy(&I))
    return addPointer(I, Pointers.lookup(U.get()));
  if (isa<PHINode, SelectInst>(I))
    return addRootOf(&I, I);

  Users.insert(&I);
  if (isa<ICmpInst>(I))
    return addRootOf(I.getOperand(1 - U.getOperandNo()), I);
  if (I.isVolatile())
    return block("Volatile", "it has a volatile access", &I);
  if (I.isAtomic())
    return block("Atomic", "it has an atomic access", &I);
  if (isa<LoadInst, StoreInst>(I))
    return visitLoadOrStore(U);
  if (isa<CallBase>(I))
    return visitCall(U);
  if (isa<PtrToIntInst, PtrToAddrInst>(I))
    return block("PtrToInt", "its address is converted to an integer", &I);
  block("Escapes", "its address escapes", &I);
}

void ArrayGroup::visitGEP(GetElementPtrInst &GEP) {
  unsigned Width = DL.getIndexTypeSizeInBits(GEP.getType());
  SmallMapVector<Value *, APInt, 4> Variables;
  APInt Const(Width, 0);
  if (GEP.getType()->isVectorTy() ||
      !GEP.collectOffset(DL, Width, Variables, Const))
    return block("VectorGEP", "it is indexed by a vector", &GEP);

  Wraps |= offsetMayWrap(GEP);
  Pointer Info = Pointers.lookup(GEP.getPointerOperand());
  if (Info.Offset.Terms.size() > MaxTerms)
    Info.Offset.Terms = {{GEP.getPointerOperand(), Info.Offset.stride(), 0}};
  Info.Offset.Const =
      SignExtend64<32>(Info.Offset.Const + Const.getSExtValue());
  for (const auto &[Var, Scale] : Variables) {
    unsigned Zeros = computeKnownBits(Var, DL).countMinTrailingZeros();
    if (!Scale.isZero())
      Info.Offset.Terms.push_back(
          {Var, Scale.getSExtValue(), std::min(Zeros, MaxKnownZeros)});
  }
  addPointer(GEP, std::move(Info));
}

void ArrayGroup::visitLoadOrStore(Use &U) {
  auto *I = cast<Instruction>(U.getUser());
  bool IsWrite = isa<StoreInst>(I);
  if (IsWrite && U.getOperandNo() != StoreInst::getPointerOperandIndex())
    return block("Stored", "its address is stored to memory", I);

  Type *Ty = getLoadStoreType(I);
  if (!isPlainData(Ty, DL))
    return block("AccessType",
                 "it holds a value that has no plain representation in bytes",
                 I);
  Accesses.push_back(
      {I, U.get(), DL.getTypeStoreSize(Ty), getLoadStoreAlignment(I), IsWrite});
}

void ArrayGroup::visitCall(Use &U) {
  auto *Call = cast<CallBase>(U.getUser());
  if (isa<MemSetInst, MemTransferInst>(Call)) {
    auto *Mem = cast<MemIntrinsic>(Call);
    if (auto *Length = dyn_cast<ConstantInt>(Mem->getLength()))
      Accesses.push_back({Mem, U.get(), Length->getLimitedValue(),
                          Mem->getParamAlign(U.getOperandNo()).valueOrOne(),
                          &U == &Mem->getRawDestUse()});
    else if (isa<MemTransferInst>(Mem))
      block("VariableLength", "it is copied with a variable length", Mem);
    return;
  }

  switch (Call->getIntrinsicID()) {
  case Intrinsic::assume:
  case Intrinsic::invariant_end:
  case Intrinsic::lifetime_end:
  case Intrinsic::lifetime_start:
  case Intrinsic::objectsize:
    return;
  case Intrinsic::invariant_start:
    if (all_of(Call->users(), [](User *End) {
          auto *II = dyn_cast<IntrinsicInst>(End);
          return II && II->getIntrinsicID() == Intrinsic::invariant_end;
        }))
      return;
    [[fallthrough]];
  default:
    block("Call", "its address is passed to a call", Call);
  }
}

/// Finds the progression of each phi and select. It starts as that of one
/// alternative, and its stride shrinks until it covers them all.
void ArrayGroup::solveMerges() {
  for (bool Changed = true; Changed;) {
    Changed = false;
    for (Instruction *Merge : Merges) {
      for (Value *Ptr : alternatives(*Merge)) {
        if (!contains(Ptr) || !Roots.contains(Pointers.find(Ptr)->second.Root))
          continue;
        ArrayOffset Offset = offsetOf(Ptr);
        auto [It, IsNew] = Roots.insert({Merge, {Offset.Const, 0}});
        Progression &Known = It->second;
        int64_t Stride = std::gcd(std::gcd(Known.Stride, Offset.stride()),
                                  Offset.Const - Known.Const);
        Stride = limitStride(Stride, Wraps);
        Changed |= IsNew || Stride != Known.Stride;
        Known.Stride = Stride;
      }
    }
  }

  for (Instruction *Merge : Merges)
    if (!Roots.contains(Merge))
      block("MixedPointers", "its address is merged with an undefined pointer",
            Merge);
}

void ArrayGroup::chooseRowSize() {
  int64_t Stride = 0;
  for (const ArrayAccess &Access : Accesses)
    Stride = std::gcd(Stride, offsetOf(Access.Ptr).stride());

  if (Stride == 0)
    RowSize = std::max<uint64_t>(Size, ArrayLaneSize);
  else
    RowSize = Stride % ArrayLaneSize ? ArrayLaneSize : Stride;
}

ArrayOffset ArrayGroup::offsetOf(Value *Ptr) const {
  const Pointer &Info = Pointers.find(Ptr)->second;
  const Progression &Root = Roots.at(Info.Root);
  ArrayOffset Offset = Info.Offset;
  Offset.Const = SignExtend64<32>(Offset.Const + Root.Const);
  Offset.Wraps = Wraps;
  if (Root.Stride)
    Offset.Terms.push_back({Info.Root, Root.Stride, 0});
  return Offset;
}
