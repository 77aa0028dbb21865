//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AMDGPUIndexedReads.h"
#include "AMDGPUTuning.h"
#include "GCNSubtarget.h"
#include "llvm/ADT/Statistic.h"
#include "llvm/CodeGen/SelectionDAGNodes.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Support/Debug.h"
#include "llvm/Support/DebugCounter.h"

using namespace llvm;

#define DEBUG_TYPE "amdgpu-indexed-reads"

STATISTIC(NumTrees, "Reads at a divergent index made by a tree of selects");
STATISTIC(NumMoves, "Times that an indexed move was preferred to selects");
DEBUG_COUNTER(TreeCounter, DEBUG_TYPE "-tree", "Reads by a tree of selects");
DEBUG_COUNTER(MoveCounter, DEBUG_TYPE "-move", "Reads by an indexed move");

/// Testing a bit takes two instructions, and comparing the index only one.
static constexpr unsigned MinElementsForTree = 8;
static constexpr unsigned MaxTupleBits = 1024;
/// An indexed move takes up to three instructions, as does each select.
static constexpr unsigned MinElementsForMove = 4;
/// Longer vectors are indexed in any case.
static constexpr unsigned MaxElementsForSelects = 8;

static bool isBetterAsTree(const ExtractElementInst &Read,
                           const UniformityInfo &UI) {
  auto *Ty = dyn_cast<FixedVectorType>(Read.getVectorOperandType());
  if (!Ty || !UI.isDivergentUse(Read.getOperandUse(1)) ||
      isa<Constant>(Read.getIndexOperand()))
    return false;
  // SelectionDAG can load the one element in place of the vector.
  if (isa<LoadInst>(Read.getVectorOperand()) &&
      Read.getVectorOperand()->hasOneUse())
    return false;
  uint64_t Bits = Ty->getScalarSizeInBits();
  return (Bits == 32 || Bits == 64) &&
         Ty->getNumElements() >= MinElementsForTree &&
         Ty->getNumElements() * Bits <= MaxTupleBits;
}

/// Chooses among up to 2^N elements from \p First on, by N tests of bits.
static Value *buildTree(IRBuilderBase &B, Value *Vector, unsigned First,
                        ArrayRef<Value *> BitIsClear) {
  if (BitIsClear.empty())
    return B.CreateExtractElement(Vector, First);
  Value *Low = buildTree(B, Vector, First, BitIsClear.drop_back());
  unsigned Middle = First + (1U << (BitIsClear.size() - 1));
  if (Middle >= cast<FixedVectorType>(Vector->getType())->getNumElements())
    return Low;
  Value *High = buildTree(B, Vector, Middle, BitIsClear.drop_back());
  return B.CreateSelect(BitIsClear.back(), Low, High);
}

bool AMDGPU::selectByIndexBits(Function &F, const UniformityInfo &UI) {
  SmallVector<ExtractElementInst *> Reads;
  for (Instruction &I : instructions(F))
    if (auto *Read = dyn_cast<ExtractElementInst>(&I))
      if (isBetterAsTree(*Read, UI) && DebugCounter::shouldExecute(TreeCounter))
        Reads.push_back(Read);

  for (ExtractElementInst *Read : Reads) {
    LLVM_DEBUG(dbgs() << "Selecting by bits for " << *Read << '\n');
    ++NumTrees;
    IRBuilder<> B(Read);
    Value *Index = B.CreateZExtOrTrunc(Read->getIndexOperand(), B.getInt32Ty());
    unsigned Top = bit_floor(
        cast<FixedVectorType>(Read->getVectorOperandType())->getNumElements() -
        1);
    SmallVector<Value *, 5> BitIsClear;
    for (unsigned Bit = 1; Bit != Top; Bit *= 2)
      BitIsClear.push_back(B.CreateIsNull(B.CreateAnd(Index, Bit)));
    BitIsClear.push_back(B.CreateICmpULT(Index, B.getInt32(Top)));
    Read->replaceAllUsesWith(
        buildTree(B, Read->getVectorOperand(), 0, BitIsClear));
    Read->eraseFromParent();
  }
  return !Reads.empty();
}

static bool isBetterAsMove(unsigned ElementBits, unsigned NumElements) {
  if (!AMDGPU::isTuningEnabled() || ElementBits != 32 ||
      NumElements < MinElementsForMove || NumElements > MaxElementsForSelects ||
      !DebugCounter::shouldExecute(MoveCounter))
    return false;
  LLVM_DEBUG(dbgs() << "Indexing a tuple of " << NumElements << '\n');
  ++NumMoves;
  return true;
}

bool AMDGPU::prefersIndexedMove(const SDNode &Access) {
  SDValue Vector = Access.getOperand(0);
  return Access.getOpcode() == ISD::EXTRACT_VECTOR_ELT &&
         !Access.getOperand(1)->isDivergent() &&
         Vector.getOpcode() == ISD::CopyFromReg &&
         isBetterAsMove(Vector.getScalarValueSizeInBits(),
                        Vector.getValueType().getVectorNumElements());
}

bool AMDGPU::prefersIndexedMove(const MachineInstr &Extract) {
  const MachineRegisterInfo &MRI = Extract.getMF()->getRegInfo();
  Register Vector = Extract.getOperand(1).getReg();
  const MachineInstr *Def = MRI.getVRegDef(Vector);
  LLT Ty = MRI.getType(Vector);
  return (Def->isPHI() || Def->getParent() != Extract.getParent()) &&
         isBetterAsMove(Ty.getScalarSizeInBits(), Ty.getNumElements());
}
