//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds the accesses that may stop a load or store from joining its chain.
///
//===----------------------------------------------------------------------===//

#include "CrossedAccesses.h"
#include "llvm/Analysis/AliasAnalysis.h"
#include "llvm/IR/DataLayout.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Operator.h"

using namespace llvm;

/// Smaller groups are not worth a query of their own.
static constexpr unsigned MinGroupSize = 4;

std::optional<CrossedAccesses::Span>
CrossedAccesses::makeSpan(Instruction *I, const Value *Base,
                          const APInt &Offset) const {
  TypeSize Size = DL.getTypeStoreSize(getLoadStoreType(I));
  // Keep far from where addresses wrap around.
  unsigned Bits = std::clamp(Offset.getBitWidth(), 4u, 64u) - 3;
  if (Size.isScalable() || Size.isZero() || !isUIntN(Bits, Size) ||
      !Offset.isSignedIntN(Bits))
    return std::nullopt;
  return Span{Base, Offset.getSExtValue(), int64_t(Size.getFixedValue())};
}

std::optional<CrossedAccesses::Span>
CrossedAccesses::getSpan(Instruction *I) const {
  const Value *Ptr = getLoadStorePointerOperand(I);
  if (!Ptr || I->isAtomic() || I->isVolatile())
    return std::nullopt;
  APInt Offset(DL.getIndexTypeSizeInBits(Ptr->getType()), 0);
  if (const auto *GEP = dyn_cast<GEPOperator>(Ptr)) {
    if (GEP->accumulateConstantOffset(DL, Offset))
      Ptr = GEP->getPointerOperand();
    else
      Offset = 0;
  }
  return makeSpan(I, Ptr, Offset);
}

void CrossedAccesses::add(Instruction *I) {
  auto InChain = ChainOffsets.find(I);
  std::optional<Span> S = InChain == ChainOffsets.end()
                              ? getSpan(I)
                              : makeSpan(I, nullptr, InChain->second);
  if (!S) {
    Ungrouped.push_back(I);
    return;
  }
  Group &G = Groups[S->Base];
  G.ByOffset.emplace(S->Offset, I);
  G.MaxSize = std::max(G.MaxSize, S->Size);
}

bool CrossedAccesses::anyConflicts(
    Instruction *Member, Instruction *Target,
    function_ref<bool(Instruction *)> Conflicts) {
  if (Target != CurrentTarget) {
    CurrentTarget = Next = Target;
    Groups.clear();
    Ungrouped.clear();
  }
  bool IsLoad = isa<LoadInst>(Member);
  for (; Next != Member;
       Next = IsLoad ? Next->getNextNode() : Next->getPrevNode())
    if (Next->mayReadOrWriteMemory() && !(IsLoad && isa<LoadInst>(Next)))
      add(Next);

  if (any_of(reverse(Ungrouped), Conflicts))
    return true;

  std::optional<Span> InChain =
      makeSpan(Member, nullptr, ChainOffsets.at(Member));
  std::optional<Span> InMemory = getSpan(Member);
  for (const auto &[Base, G] : reverse(Groups)) {
    auto First = G.ByOffset.begin(), Last = G.ByOffset.end();
    const std::optional<Span> &Own = Base ? InMemory : InChain;
    if (Own && G.ByOffset.size() >= MinGroupSize) {
      if (Own->Base == Base) {
        // Any one access shows whether alias analysis can compare offsets.
        if (Conflicts(First->second))
          return true;
        First = G.ByOffset.upper_bound(Own->Offset - G.MaxSize);
        Last = G.ByOffset.lower_bound(Own->Offset + Own->Size);
      } else if (AA.isNoAlias(MemoryLocation::getBeforeOrAfter(Own->Base),
                              MemoryLocation::getBeforeOrAfter(Base))) {
        continue;
      }
    }
    if (any_of(make_second_range(make_range(First, Last)), Conflicts))
      return true;
  }
  return false;
}
