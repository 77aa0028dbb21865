//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
/// \file
/// Decides which groups of private arrays are better off in registers.
//
//===----------------------------------------------------------------------===//

#include "AMDGPUPromoteArrays.h"
#include "AMDGPUArrayGroup.h"
#include "Wavefork/Tuning/AMDGPUScalarLanes.h"
#include "llvm/ADT/Statistic.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/Support/Debug.h"
#include "llvm/Support/DebugCounter.h"
#include "llvm/Transforms/Utils/PromoteMemToReg.h"

using namespace llvm;
using namespace llvm::AMDGPU;

#define DEBUG_TYPE "amdgpu-promote-arrays"

STATISTIC(NumGroups, "Groups of arrays put in registers");
DEBUG_COUNTER(Counter, DEBUG_TYPE, "Groups of arrays put in registers");

/// What it costs, in ALU instructions, to have an array in scratch memory at
/// all, and to access one lane of it.
static constexpr uint64_t ScratchSetupCost = 256;
static constexpr uint64_t ScratchLaneCost = 32;

/// Memory addresses bytes for free, whereas in registers each such access is a
/// dozen instructions or more. An array with more of them is a byte buffer.
static constexpr unsigned MaxNarrowAccesses = 8;

/// A group of more registers than this is apt to cost a wave of occupancy, in a
/// function whose occupancy already depends on its registers.
static constexpr unsigned MaxRegsUnderPressure = 16;

/// An allowance for the values that live only within a block.
static constexpr unsigned TemporaryRegs = 8;
static constexpr unsigned MaxVGPRsOfAWave = 1024;

static uint64_t getWeight(const ArrayAccess &Access, const LoopInfo &LI,
                          const ArrayLimits &Limits) {
  return 1 + Limits.LoopWeight * LI.getLoopDepth(Access.Inst->getParent());
}

/// The number of instructions that \p Access takes in registers. A variable
/// index may be divergent, and then needs a compare and a select for each row.
static uint64_t getRegisterCost(const ArrayGroup &Group,
                                const ArrayAccess &Access) {
  ArrayOffset Offset = Group.offsetOf(Access.Ptr);
  if (!Offset.stride())
    return 0;
  uint64_t PieceSize =
      std::min(Offset.laneAlign(Access.Alignment).value(), Access.Size);
  if (!PieceSize)
    return 0;
  // Writing part of a lane reads it first.
  uint64_t PerRow = Access.IsWrite && PieceSize < ArrayLaneSize ? 3 : 2;
  return divideCeil(Access.Size, PieceSize) * Group.numRows() * PerRow;
}

static bool isFasterInRegisters(const ArrayGroup &Group, const LoopInfo &LI,
                                const ArrayLimits &Limits) {
  uint64_t InRegisters = 0;
  uint64_t InScratch = ScratchSetupCost;
  for (const ArrayAccess &Access : Group.accesses()) {
    uint64_t Weight = getWeight(Access, LI, Limits);
    InRegisters += Weight * getRegisterCost(Group, Access);
    InScratch +=
        Weight * divideCeil(Access.Size, ArrayLaneSize) * ScratchLaneCost;
  }
  return InRegisters <= InScratch;
}

/// Estimates the registers that \p F needs as the most that are live into any
/// of its blocks. Private addresses do not count, as most fold into their
/// accesses. It stops counting beyond \p Enough.
static uint64_t estimateLiveRegs(const Function &F, uint64_t Enough) {
  DenseMap<const BasicBlock *, uint64_t> LiveIn;
  uint64_t Max = 0;
  for (const Instruction &I : instructions(F)) {
    if (Max > Enough)
      break;
    Type *Ty = I.getType();
    if (!Ty->isSized() || Ty->isIntegerTy(1) ||
        (Ty->isPointerTy() &&
         Ty->getPointerAddressSpace() == AMDGPUAS::PRIVATE_ADDRESS))
      continue;
    uint64_t Regs =
        divideCeil(F.getDataLayout().getTypeStoreSize(Ty).getKnownMinValue(),
                   ArrayLaneSize);
    if (isa<PHINode>(I))
      Max = std::max(Max, LiveIn[I.getParent()] += Regs);

    SmallVector<const BasicBlock *> Worklist;
    for (const Use &U : I.uses()) {
      const auto *User = cast<Instruction>(U.getUser());
      const auto *Phi = dyn_cast<PHINode>(User);
      Worklist.push_back(Phi ? Phi->getIncomingBlock(U) : User->getParent());
    }
    SmallPtrSet<const BasicBlock *, 8> Seen = {I.getParent()};
    while (!Worklist.empty()) {
      const BasicBlock *BB = Worklist.pop_back_val();
      if (!Seen.insert(BB).second)
        continue;
      Max = std::max(Max, LiveIn[BB] += Regs);
      append_range(Worklist, predecessors(BB));
    }
  }
  return Max;
}

std::optional<ArrayObstacle> AMDGPU::findObstacle(const ArrayGroup &Group,
                                                  const LoopInfo &LI,
                                                  const ArrayLimits &Limits) {
  if (Group.obstacle())
    return Group.obstacle();
  if (!Limits.Enabled)
    return ArrayObstacle{"Disabled", "promotion to registers is disabled"};

  // What the generic optimizations remove is not worth any of the budget.
  auto IsWrite = [](const ArrayAccess &Access) { return Access.IsWrite; };
  if (Group.size() == 0 || all_of(Group.accesses(), IsWrite) ||
      (none_of(Group.accesses(), IsWrite) &&
       none_of(Group.users(), IsaPred<MemSetInst>)))
    return ArrayObstacle{"Dead", "it is never both written and read"};
  const AllocaInst &First = *Group.arrays().front();
  Type *Ty = First.getAllocatedType();
  if (Group.arrays().size() == 1 && !Ty->isAggregateType() &&
      !Ty->isVectorTy() && Group.numRows() == 1)
    return ArrayObstacle{"Scalar", "it is a scalar, which is left to SROA"};

  auto IsTooLarge = [&](const AllocaInst *Array) {
    return Array->getDataLayout().getTypeAllocSize(Array->getAllocatedType()) >
           uint64_t(Limits.MaxRegs) * ArrayLaneSize;
  };
  if (any_of(Group.arrays(), IsTooLarge) || Group.numRows() > Limits.MaxRegs)
    return ArrayObstacle{"TooLarge",
                         "it needs more registers than one array may take"};
  if (Group.size() * 8 > Limits.BudgetBits)
    return ArrayObstacle{"Budget", "it needs more registers than the "
                                   "function's budget for arrays has left"};
  auto IsNarrow = [&](const ArrayAccess &Access) {
    return Access.Size < ArrayLaneSize &&
           !Group.offsetOf(Access.Ptr).movesByLanes();
  };
  if (count_if(Group.accesses(), IsNarrow) > MaxNarrowAccesses)
    return ArrayObstacle{
        "NarrowAccesses",
        "too many accesses pick part of a register by a variable index"};
  if (!isFasterInRegisters(Group, LI, Limits))
    return ArrayObstacle{"Slower",
                         "its variable indices would be slower in registers"};

  uint64_t Regs = Group.size() / ArrayLaneSize;
  if (!Limits.LiveRegs)
    Limits.LiveRegs = estimateLiveRegs(*First.getFunction(), MaxVGPRsOfAWave);
  if (*Limits.LiveRegs + TemporaryRegs + Regs > Limits.SpillFreeRegs)
    return ArrayObstacle{"Spills",
                         "other values would be spilled in its place"};
  if (Regs > MaxRegsUnderPressure &&
      *Limits.LiveRegs > Limits.FullOccupancyRegs)
    return ArrayObstacle{
        "Occupancy",
        "it is large, and registers already limit the function's occupancy"};
  return std::nullopt;
}

bool AMDGPU::promoteArrays(Function &F, const LoopInfo &LI,
                           ArrayLimits &Limits) {
  SmallVector<std::pair<uint64_t, AllocaInst *>> Candidates;
  SmallPtrSet<AllocaInst *, 16> Seen;
  for (Instruction &I : F.getEntryBlock()) {
    auto *Array = dyn_cast<AllocaInst>(&I);
    if (!Array || Array->use_empty() || Seen.contains(Array))
      continue;
    ArrayGroup Group(*Array);
    Seen.insert_range(Group.arrays());
    if (findObstacle(Group, LI, Limits))
      continue;
    uint64_t Score = 0;
    for (const ArrayAccess &Access : Group.accesses())
      Score += getWeight(Access, LI, Limits);
    Candidates.emplace_back(Score, Array);
  }
  sort(Candidates, [](const auto &A, const auto &B) {
    return A.first != B.first ? A.first > B.first
                              : A.second->comesBefore(B.second);
  });

  SmallVector<AllocaInst *> Columns;
  for (AllocaInst *Array : make_second_range(Candidates)) {
    // Promoting one group can replace the indices and copies of another.
    ArrayGroup Group(*Array);
    if (findObstacle(Group, LI, Limits) ||
        !DebugCounter::shouldExecute(Counter))
      continue;
    LLVM_DEBUG(dbgs() << "Promoting " << *Array << '\n');
    ++NumGroups;
    Limits.BudgetBits -= Group.size() * 8;
    Limits.SpillFreeRegs -= Group.size() / ArrayLaneSize;
    splitIntoColumnsAndScalars(Group, Columns);
  }
  if (Columns.empty())
    return false;

  DominatorTree DT(F);
  PromoteMemToReg(Columns, DT);
  return true;
}
