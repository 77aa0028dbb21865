//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Splits the memory operands of instructions into a base and constant offsets.
///
//===----------------------------------------------------------------------===//

#include "MemFootprints.h"
#include "llvm/Analysis/AliasAnalysis.h"
#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/CodeGen/MachineMemOperand.h"
#include "llvm/CodeGen/ScheduleDAG.h"
#include "llvm/IR/DataLayout.h"
#include "llvm/IR/Operator.h"

using namespace llvm;

/// An origin with fewer accesses is not worth a query of its own.
static constexpr unsigned MinAccesses = 4;

void MemFootprints::compute(const SUnit &SU, Footprint &F) {
  const MachineInstr &MI = *SU.getInstr();
  if (MI.isCall() || MI.memoperands_empty())
    return;

  const DataLayout &DL = MI.getMF()->getDataLayout();
  const Value *Base = nullptr;
  AAMDNodes Tags = UseTBAA ? MI.memoperands()[0]->getAAInfo() : AAMDNodes();
  for (const MachineMemOperand *MMO : MI.memoperands()) {
    const Value *Ptr = MMO->getValue();
    LocationSize Size = MMO->getSize();
    if (!Ptr || !Ptr->getType()->isPointerTy() || !Size.hasValue() ||
        Size.isScalable() || MMO->getOffset() < 0)
      return;

    APInt Offset(DL.getIndexTypeSizeInBits(Ptr->getType()), 0);
    if (const auto *GEP = dyn_cast<GEPOperator>(Ptr)) {
      if (GEP->accumulateConstantOffset(DL, Offset))
        Ptr = GEP->getPointerOperand();
      else
        Offset = 0;
    }
    // Alias analysis is asked about all bytes from the operand's value on.
    uint64_t Length = MMO->getOffset() + Size.getValue().getFixedValue();
    // Keep far from where addresses wrap around.
    unsigned Bits = std::clamp(Offset.getBitWidth(), 4u, 64u) - 3;
    if ((Base && Base != Ptr) || !Offset.isSignedIntN(Bits) ||
        !isUIntN(Bits, Length))
      return;

    Base = Ptr;
    if (MMO->getAAInfo() != Tags)
      Tags = AAMDNodes();
    F.Begin = std::min(F.Begin, Offset.getSExtValue());
    F.End = std::max(F.End, Offset.getSExtValue() + int64_t(Length));
  }

  auto [It, IsNew] = OriginIDs.try_emplace({Base, Tags}, Origins.size());
  if (IsNew)
    Origins.push_back({Base, Tags, 0});
  F.OriginID = It->second;
  F.NumOperands = MI.getNumMemOperands();
  ++Origins[F.OriginID].NumAccesses;
}

const MemFootprints::Footprint &MemFootprints::get(const SUnit &SU) {
  Footprint &F = Footprints[SU.NodeNum];
  if (!F.IsComputed) {
    F.IsComputed = true;
    compute(SU, F);
  }
  return F;
}

bool MemFootprints::areDisjoint(const SUnit &A, const SUnit &B) {
  if (!AA)
    return false;
  if (Footprints.empty())
    Footprints.resize(NumSUnits);
  const Footprint &FA = get(A), &FB = get(B);
  unsigned NumPairs = FA.NumOperands * FB.NumOperands;
  if (!NumPairs || NumPairs > MaxOperandPairs)
    return false;

  const Origin &OA = Origins[FA.OriginID], &OB = Origins[FB.OriginID];
  if (OA.Base == OB.Base)
    return FA.End <= FB.Begin || FB.End <= FA.Begin;
  if (std::min(OA.NumAccesses, OB.NumAccesses) < MinAccesses)
    return false;
  auto [It, IsNew] = DisjointOrigins.try_emplace({FA.OriginID, FB.OriginID});
  if (IsNew)
    It->second =
        AA->isNoAlias(MemoryLocation::getBeforeOrAfter(OA.Base, OA.Tags),
                      MemoryLocation::getBeforeOrAfter(OB.Base, OB.Tags));
  return It->second;
}
