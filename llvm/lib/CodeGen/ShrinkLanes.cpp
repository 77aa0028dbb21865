//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A wide register has dozens of subranges that are live in much the same
/// blocks. Each range gets one bit of a word here, and the need for a value
/// flows from the uses to the predecessors for all ranges at once. The old
/// segments are then cut in the blocks that they no longer have to leave.
///
//===----------------------------------------------------------------------===//

#include "ShrinkLanes.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/CodeGen/LiveInterval.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/CodeGen/SlotIndexes.h"
#include "llvm/CodeGen/TargetRegisterInfo.h"
#include <climits>

using namespace llvm;

namespace {

class LaneShrinker {
  /// A set of live ranges. Bit 0 is the main range.
  using RangeSet = uint64_t;

  struct Block {
    /// The ranges that reach the end of the block.
    RangeSet LiveOut = 0;
    /// Those of them that do so from its start, in one segment.
    RangeSet LiveThrough = 0;
    /// The ranges whose value at the start of the block reaches a use.
    RangeSet NeededIn = 0;
    /// The ranges whose value at the end of the block reaches a use.
    RangeSet NeededOut = 0;
  };

  /// An operand that reads the register.
  struct Read {
    int Position;
    unsigned Block;
    SlotIndex Index;
    /// Empty if it only reads the main range, as a def of some lanes does.
    LaneBitmask Lanes;
  };

  struct Range {
    LiveRange *LR;
    /// Empty for the main range.
    LaneBitmask Lanes;
    /// The block in which each segment ends.
    SmallVector<unsigned, 4> LastBlocks;

    bool isReadBy(const Read &R) const {
      return Lanes.none() || (Lanes & R.Lanes).any();
    }
  };

  const SlotIndexes &Indexes;
  const MachineRegisterInfo &MRI;
  LiveInterval &LI;

  SmallVector<Range, 8> Ranges;
  /// In layout order.
  SmallVector<Read, 16> Reads;
  /// The blocks from the first to the last that the ranges touch. Blocks are
  /// named by their position in here.
  ArrayRef<IdxMBBPair> Layout;
  SmallVector<Block, 8> Blocks;
  /// The positions of the blocks' starts, and of the end of the last.
  SmallVector<int, 8> Bounds;
  SlotIndex Origin;

  /// A number that orders indexes, and is cheaper to compare than they are.
  int position(SlotIndex Index) const { return Origin.distance(Index); }

  SlotIndex blockStart(unsigned B) const { return Layout[B].first; }

  /// The block that holds \p Position, which is not before block \p From.
  unsigned findBlock(int Position, unsigned From) const;

  void findBlocks();
  void findReads();
  bool markLiveBlocks(Range &R, RangeSet Bit);
  void markReadBlocks(const Range &R, RangeSet Bit);
  void propagate();
  void cut(const Range &R, ArrayRef<unsigned> NotLeft) const;

public:
  LaneShrinker(LiveInterval &LI, const SlotIndexes &Indexes,
               const MachineRegisterInfo &MRI)
      : Indexes(Indexes), MRI(MRI), LI(LI) {}

  bool run();
};

} // end anonymous namespace

unsigned LaneShrinker::findBlock(int Position, unsigned From) const {
  // The next segment or read is usually close by.
  unsigned Step = 1;
  while (From + Step < Bounds.size() && Bounds[From + Step] <= Position) {
    From += Step;
    Step *= 2;
  }
  while (Step /= 2)
    if (From + Step < Bounds.size() && Bounds[From + Step] <= Position)
      From += Step;
  return From;
}

void LaneShrinker::findBlocks() {
  SlotIndex Begin = LI.beginIndex(), End = LI.endIndex();
  for (const Range &R : Ranges) {
    if (R.LR->empty())
      continue;
    Begin = std::min(Begin, R.LR->beginIndex());
    End = std::max(End, R.LR->endIndex());
  }
  Layout = ArrayRef(std::prev(Indexes.getMBBUpperBound(Begin)),
                    Indexes.getMBBLowerBound(End));
  Origin = blockStart(0);
  Bounds.reserve(Layout.size() + 1);
  for (const IdxMBBPair &Start : Layout)
    Bounds.push_back(position(Start.first));
  Bounds.push_back(position(Indexes.getMBBEndIdx(Layout.back().second)));
  // One more takes the marks for segments that stop at the very end.
  Blocks.resize(Layout.size() + 1);
}

void LaneShrinker::findReads() {
  const TargetRegisterInfo &TRI = *MRI.getTargetRegisterInfo();
  for (const MachineOperand &MO : MRI.reg_nodbg_operands(LI.reg())) {
    const MachineInstr &MI = *MO.getParent();
    LaneBitmask Lanes;
    if (MO.isUse() && MO.readsReg())
      Lanes = TRI.getSubRegIndexLaneMask(MO.getSubReg());
    else if (MO.isUndef() || !MI.readsVirtualRegister(LI.reg()))
      continue;
    SlotIndex Index = Indexes.getInstructionIndex(MI);
    int Position = position(Index);
    if (Position >= 0 && Position < Bounds.back())
      Reads.push_back({Position, 0, Index, Lanes});
  }
  llvm::sort(Reads, [](const Read &A, const Read &B) {
    return A.Position < B.Position;
  });
  unsigned B = 0;
  for (Read &R : Reads)
    R.Block = B = findBlock(R.Position, B);
}

/// Toggles \p Bit of LiveOut and LiveThrough in the blocks where it changes.
/// \returns false unless every value is live from its def on, without a gap.
bool LaneShrinker::markLiveBlocks(Range &R, RangeSet Bit) {
  unsigned NumDefs = 0, Last = 0;
  R.LastBlocks.reserve(R.LR->size());
  for (const LiveRange::Segment &S : *R.LR) {
    if (S.valno->isUnused())
      return false;
    int Start = position(S.start), End = position(S.end);
    unsigned First = findBlock(Start, Last);
    Last = findBlock(End - 1, First);
    R.LastBlocks.push_back(Last);

    bool IsLiveIn = Start == Bounds[First];
    bool StartsAtDef = S.start == S.valno->def;
    if (!StartsAtDef && !IsLiveIn)
      return false;
    // A PHI value may be live out of the block before its own.
    if (StartsAtDef || (S.valno->isPHIDef() && S.contains(S.valno->def)))
      ++NumDefs;

    unsigned Stop = Last + (End == Bounds[Last + 1]);
    if (Stop == First)
      continue;
    Blocks[First].LiveOut ^= Bit;
    Blocks[Stop].LiveOut ^= Bit;
    Blocks[First + !IsLiveIn].LiveThrough ^= Bit;
    Blocks[Stop].LiveThrough ^= Bit;
  }
  return NumDefs == count_if(R.LR->valnos, [](const VNInfo *VNI) {
           return !VNI->isUnused();
         });
}

/// Sets \p Bit of NeededIn in the blocks that read a value from outside.
void LaneShrinker::markReadBlocks(const Range &R, RangeSet Bit) {
  const Read *Next = Reads.begin();
  for (const LiveRange::Segment &S : *R.LR) {
    int Start = position(S.start), End = position(S.end);
    for (; Next != Reads.end() && Next->Position < End; ++Next)
      if (R.isReadBy(*Next) && Start <= Bounds[Next->Block])
        Blocks[Next->Block].NeededIn |= Bit;
  }
}

/// Completes NeededIn and NeededOut. A PHI value needs its predecessors' values
/// just as a live-in value does.
void LaneShrinker::propagate() {
  constexpr unsigned NotLiveOut = ~0u;
  SmallVector<unsigned, 32> BlockOfNumber;
  for (auto [B, Start] : enumerate(Layout)) {
    if (!Blocks[B].LiveOut)
      continue;
    if (BlockOfNumber.empty())
      BlockOfNumber.assign(Start.second->getParent()->getNumBlockIDs(),
                           NotLiveOut);
    BlockOfNumber[Start.second->getNumber()] = B;
  }
  if (BlockOfNumber.empty())
    return;

  // One backward sweep settles all but the blocks that it has already passed.
  SmallVector<unsigned, 16> WorkList;
  for (unsigned Sweep = Layout.size(); Sweep--;) {
    if (Blocks[Sweep].NeededIn)
      WorkList.push_back(Sweep);
    while (!WorkList.empty()) {
      unsigned B = WorkList.pop_back_val();
      for (const MachineBasicBlock *MBB : Layout[B].second->predecessors()) {
        unsigned P = BlockOfNumber[MBB->getNumber()];
        if (P == NotLiveOut)
          continue;
        Block &Pred = Blocks[P];
        Pred.NeededOut |= Blocks[B].NeededIn & Pred.LiveOut;
        RangeSet New = Pred.NeededOut & Pred.LiveThrough & ~Pred.NeededIn;
        Pred.NeededIn |= New;
        if (New && P >= Sweep)
          WorkList.push_back(P);
      }
    }
  }
}

/// Rewrites the segments of \p R. They stop at the last read or def in their
/// last block, and in each of the sorted blocks \p NotLeft.
void LaneShrinker::cut(const Range &R, ArrayRef<unsigned> NotLeft) const {
  const LiveRange &Old = *R.LR;
  LiveRange::Segments New;
  New.reserve(Old.size());
  auto Append = [&](SlotIndex Start, SlotIndex End, VNInfo *VNI) {
    if (Start == End)
      return;
    if (!New.empty() && New.back().end == Start && New.back().valno == VNI)
      New.back().end = End;
    else
      New.emplace_back(Start, End, VNI);
  };

  const Read *Next = Reads.begin();
  for (unsigned I = 0, E = Old.size(); I != E; ++I) {
    const LiveRange::Segment &S = Old.segments[I];
    int Start = position(S.start), End = position(S.end);

    auto FindStop = [&](unsigned B) {
      int From = std::max(Start, Bounds[B]), To = std::min(End, Bounds[B + 1]);
      const Read *LastRead = nullptr;
      for (; Next != Reads.end() && Next->Position < To; ++Next)
        if (Next->Position >= From && R.isReadBy(*Next))
          LastRead = Next;
      if (LastRead) {
        // An early-clobber tied operand reads and writes one slot early.
        if (I + 1 != E &&
            SlotIndex::isSameInstr(Old.segments[I + 1].start, LastRead->Index))
          return Old.segments[I + 1].start;
        return LastRead->Index.getRegSlot();
      }
      SlotIndex Def = S.valno->def;
      return position(Def) == From ? Def.getDeadSlot() : blockStart(B);
    };

    unsigned Last = R.LastBlocks[I];
    bool LeavesLast = End == Bounds[Last + 1];
    SlotIndex Begin = S.start;
    for (; !NotLeft.empty() && NotLeft.front() < Last + LeavesLast;
         NotLeft = NotLeft.drop_front()) {
      unsigned B = NotLeft.front();
      Append(Begin, FindStop(B), S.valno);
      Begin = B == Last ? S.end : blockStart(B + 1);
    }
    Append(Begin, LeavesLast ? S.end : FindStop(Last), S.valno);
  }
  R.LR->segments.swap(New);
}

bool LaneShrinker::run() {
  Ranges.push_back({&LI, LaneBitmask::getNone(), {}});
  for (LiveInterval::SubRange &SR : LI.subranges())
    Ranges.push_back({&SR, SR.LaneMask, {}});
  if (LI.empty() || Ranges.size() > sizeof(RangeSet) * CHAR_BIT)
    return false;

  findBlocks();
  for (auto [I, R] : enumerate(Ranges))
    if (!markLiveBlocks(R, RangeSet(1) << I))
      return false;
  for (unsigned B = 1, E = Layout.size(); B != E; ++B) {
    Blocks[B].LiveOut ^= Blocks[B - 1].LiveOut;
    Blocks[B].LiveThrough ^= Blocks[B - 1].LiveThrough;
  }

  findReads();
  for (auto [I, R] : enumerate(Ranges))
    markReadBlocks(R, RangeSet(1) << I);
  propagate();

  SmallVector<SmallVector<unsigned, 4>, 8> NotLeft(Ranges.size());
  for (unsigned B = 0, E = Layout.size(); B != E; ++B)
    for (RangeSet Set = Blocks[B].LiveOut & ~Blocks[B].NeededOut; Set;
         Set &= Set - 1)
      NotLeft[countr_zero(Set)].push_back(B);
  for (auto [R, RangeNotLeft] : zip_equal(Ranges, NotLeft))
    cut(R, RangeNotLeft);
  return true;
}

bool llvm::shrinkLanesToUses(LiveInterval &LI, const SlotIndexes &Indexes,
                             const MachineRegisterInfo &MRI) {
  return LaneShrinker(LI, Indexes, MRI).run();
}
