//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Loop strength reduction adds a lane's offset to the start of a pointer, as
/// it counts a register less that way. It does not know that the pointer then
/// needs two VGPRs and a vector add with a carry, where a uniform one needs
/// none.
///
//===----------------------------------------------------------------------===//

#include "AMDGPUScalarLoopBase.h"
#include "GCNSubtarget.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/Statistic.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/Support/Debug.h"
#include "llvm/Support/DebugCounter.h"
#include "llvm/Support/KnownBits.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::PatternMatch;

#define DEBUG_TYPE "amdgpu-scalar-loop-base"

STATISTIC(NumBases, "Loop pointers given a scalar base");
DEBUG_COUNTER(Counter, DEBUG_TYPE, "Loop pointers given a scalar base");

/// Each pointer that is split takes two SGPRs for the length of its loop.
static constexpr unsigned MaxPointersPerLoop = 8;
static constexpr unsigned MaxDepth = 6;
/// gfx1250 extends the sign of a lane's offset.
static constexpr unsigned LaneOffsetBits = 31;

namespace {

struct Term {
  Value *Index;
  APInt Scale;
};

/// A pointer as Base + Displacement + the uniform terms + the lane's terms.
class SplitPointer {
public:
  SplitPointer(const DataLayout &DL, const UniformityInfo &UI)
      : DL(DL), UI(UI) {}

  bool analyze(Value *Pointer);
  Value *buildUniformPart(IRBuilderBase &B) const;
  Value *buildLaneOffset(IRBuilderBase &B) const;

private:
  bool addTerm(Value *Index, const APInt &Scale, unsigned Depth);

  const DataLayout &DL;
  const UniformityInfo &UI;
  Value *Base = nullptr;
  APInt Displacement = APInt::getZero(64);
  SmallVector<Term, 4> UniformTerms, LaneTerms;
  APInt MaxLaneOffset = APInt::getZero(64);
};

/// A pointer that a loop advances and only accesses memory through.
struct Recurrence {
  PHINode *Phi;
  GetElementPtrInst *Next;
  unsigned Entry;
  SplitPointer Start;
  /// The phi's constant or uniform offsets, each after its own base.
  SmallVector<GetElementPtrInst *, 8> Derived;
  SmallVector<Use *, 8> Accesses;

  bool collectUses(Instruction &Pointer, const UniformityInfo &UI);
  void split();
};

} // end anonymous namespace

bool SplitPointer::addTerm(Value *Index, const APInt &Scale, unsigned Depth) {
  if (UI.isUniform(Index)) {
    UniformTerms.push_back({Index, Scale});
    return true;
  }

  KnownBits Known = computeKnownBits(Index, DL);
  if (Known.isNonNegative()) {
    APInt Max = Known.getMaxValue().zextOrTrunc(64).umul_sat(Scale);
    if (Max.uadd_sat(MaxLaneOffset).isIntN(LaneOffsetBits)) {
      MaxLaneOffset += Max;
      LaneTerms.push_back({Index, Scale});
      return true;
    }
  }

  // Arithmetic of the pointer's width wraps as the pointer does.
  if (Depth == MaxDepth || !Index->getType()->isIntegerTy(64))
    return false;
  Value *X, *Y;
  const APInt *C;
  if (match(Index, m_AddLike(m_Value(X), m_Value(Y))))
    return addTerm(X, Scale, Depth + 1) && addTerm(Y, Scale, Depth + 1);
  if (match(Index, m_Shl(m_Value(X), m_APInt(C))))
    return addTerm(X, Scale.shl(*C), Depth + 1);
  if (match(Index, m_Mul(m_Value(X), m_APInt(C))))
    return addTerm(X, Scale * *C, Depth + 1);
  return false;
}

bool SplitPointer::analyze(Value *Pointer) {
  SmallMapVector<Value *, APInt, 4> Indices;
  for (unsigned Depth = 0; !UI.isUniform(Pointer); ++Depth) {
    auto *GEP = dyn_cast<GetElementPtrInst>(Pointer);
    if (!GEP || Depth == MaxDepth ||
        !GEP->collectOffset(DL, 64, Indices, Displacement))
      return false;
    Pointer = GEP->getPointerOperand();
  }
  Base = Pointer;
  for (const auto &[Index, Scale] : Indices)
    if (Index->getType()->getScalarSizeInBits() > 64 ||
        !addTerm(Index, Scale, 0))
      return false;
  return !LaneTerms.empty();
}

static Value *buildTerm(IRBuilderBase &B, const Term &T, unsigned Bits) {
  Value *Index = B.CreateSExtOrTrunc(T.Index, B.getIntNTy(Bits));
  APInt Scale = T.Scale.trunc(Bits);
  if (Scale.isOne())
    return Index;
  return Scale.isPowerOf2() ? B.CreateShl(Index, Scale.logBase2())
                            : B.CreateMul(Index, B.getInt(Scale));
}

Value *SplitPointer::buildUniformPart(IRBuilderBase &B) const {
  Value *Pointer = Base;
  for (const Term &T : UniformTerms)
    Pointer = B.CreatePtrAdd(Pointer, buildTerm(B, T, 64));
  return Displacement.isZero()
             ? Pointer
             : B.CreatePtrAdd(Pointer, B.getInt(Displacement));
}

Value *SplitPointer::buildLaneOffset(IRBuilderBase &B) const {
  Value *Sum = buildTerm(B, LaneTerms.front(), 32);
  for (const Term &T : drop_begin(LaneTerms))
    Sum = B.CreateAdd(Sum, buildTerm(B, T, 32));
  return Sum;
}

static bool hasUniformIndices(const GetElementPtrInst &GEP,
                              const UniformityInfo &UI) {
  return GEP.getType()->isPointerTy() &&
         none_of(GEP.indices(),
                 [&](const Use &U) { return UI.isDivergentUse(U); });
}

bool Recurrence::collectUses(Instruction &Pointer, const UniformityInfo &UI) {
  for (Use &U : Pointer.uses()) {
    User *Usr = U.getUser();
    if (Usr == Phi)
      continue;
    if (isa<LoadInst>(Usr) ||
        (isa<StoreInst>(Usr) &&
         U.getOperandNo() == StoreInst::getPointerOperandIndex())) {
      Accesses.push_back(&U);
      continue;
    }
    auto *GEP = dyn_cast<GetElementPtrInst>(Usr);
    if (!GEP || (GEP != Next && !GEP->hasAllConstantIndices()) ||
        !hasUniformIndices(*GEP, UI))
      return false;
    Derived.push_back(GEP);
    if (!collectUses(*GEP, UI))
      return false;
  }
  return true;
}

/// Makes the variables that \p Pointer stood for include \p LaneOffset again.
static void addToDebugValues(Instruction &Pointer, Value *LaneOffset) {
  SmallVector<DbgVariableRecord *> Records;
  findDbgUsers(&Pointer, Records);
  if (Records.empty())
    return;
  auto *Sum = GetElementPtrInst::Create(Type::getInt8Ty(Pointer.getContext()),
                                        &Pointer, LaneOffset, "",
                                        *Pointer.getInsertionPointAfterDef());
  for (DbgVariableRecord *Record : Records)
    Record->replaceVariableLocationOp(&Pointer, Sum);
  salvageDebugInfo(*Sum);
  Sum->eraseFromParent();
}

void Recurrence::split() {
  IRBuilder<> B(Phi->getIncomingBlock(Entry)->getTerminator());
  Value *LaneOffset = Start.buildLaneOffset(B);
  Phi->setIncomingValue(Entry, Start.buildUniformPart(B));

  // The selectors look for the extension in the block of the access, and for a
  // constant offset as the last step.
  const DataLayout &DL = Phi->getDataLayout();
  for (Use *Access : Accesses) {
    B.SetInsertPoint(cast<Instruction>(Access->getUser()));
    APInt Constant = APInt::getZero(64);
    Value *Pointer = Access->get();
    while (Pointer != Phi && Pointer != Next) {
      auto *GEP = cast<GetElementPtrInst>(Pointer);
      GEP->accumulateConstantOffset(DL, Constant);
      Pointer = GEP->getPointerOperand();
    }
    Pointer = B.CreatePtrAdd(Pointer, B.CreateZExt(LaneOffset, B.getInt64Ty()));
    Access->set(Constant.isZero()
                    ? Pointer
                    : B.CreatePtrAdd(Pointer, B.getInt(Constant)));
  }

  // Without the lane's offset, the pointer may be outside of its object.
  Next->setNoWrapFlags(GEPNoWrapFlags::none());
  for (GetElementPtrInst *GEP : reverse(Derived))
    if (GEP != Next) {
      salvageDebugInfo(*GEP);
      GEP->eraseFromParent();
    }
  addToDebugValues(*Phi, LaneOffset);
  addToDebugValues(*Next, LaneOffset);
}

static std::optional<Recurrence> matchRecurrence(PHINode &Phi,
                                                 const UniformityInfo &UI) {
  auto *Ty = dyn_cast<PointerType>(Phi.getType());
  if (!Ty || Phi.getNumIncomingValues() != 2 || UI.isUniform(&Phi) ||
      (Ty->getAddressSpace() != AMDGPUAS::GLOBAL_ADDRESS &&
       Ty->getAddressSpace() != AMDGPUAS::CONSTANT_ADDRESS))
    return std::nullopt;

  for (unsigned Entry : {0, 1}) {
    auto *Next = dyn_cast<GetElementPtrInst>(Phi.getIncomingValue(1 - Entry));
    if (!Next || Next->getPointerOperand() != &Phi ||
        !isa<BranchInst>(Phi.getIncomingBlock(Entry)->getTerminator()))
      continue;
    Recurrence R{&Phi, Next, Entry, {Phi.getDataLayout(), UI}, {}, {}};
    if (R.Start.analyze(Phi.getIncomingValue(Entry)) &&
        R.collectUses(Phi, UI) && !R.Accesses.empty())
      return R;
  }
  return std::nullopt;
}

bool AMDGPU::keepScalarLoopBases(Function &F, const GCNSubtarget &ST,
                                 const UniformityInfo &UI) {
  // Two scalar adds are no gain over one vector add.
  if (!ST.hasFlatGlobalInsts() ||
      (ST.hasLshlAddU64Inst() && !ST.hasScalarAddSub64()))
    return false;

  // Uniformity is not known of new values, so match everything first.
  SmallVector<Recurrence, 0> Recurrences;
  for (BasicBlock &BB : F) {
    size_t Limit = Recurrences.size() + MaxPointersPerLoop;
    for (PHINode &Phi : BB.phis())
      if (Recurrences.size() != Limit)
        if (std::optional<Recurrence> R = matchRecurrence(Phi, UI);
            R && DebugCounter::shouldExecute(Counter))
          Recurrences.push_back(std::move(*R));
  }

  SmallVector<WeakTrackingVH> OldStarts;
  for (Recurrence &R : Recurrences) {
    OldStarts.emplace_back(R.Phi->getIncomingValue(R.Entry));
    LLVM_DEBUG(dbgs() << "Splitting " << *R.Phi << '\n');
    ++NumBases;
    R.split();
  }
  RecursivelyDeleteTriviallyDeadInstructionsPermissive(OldStarts);
  return !Recurrences.empty();
}
