//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Issues the instructions in the order of the code, with a time for each
/// register, unit and counter. The figures are those of Mesa's ACO and of AMD's
/// guides.
///
//===----------------------------------------------------------------------===//

#include "Cycles.h"
#include "Counters.h"
#include "Hazards.h"
#include "llvm/ADT/SetVector.h"
#include <cmath>
#include <deque>

using namespace llvm;
using namespace llvm::amdgpu_check;

namespace {
struct Cost {
  Unit On;
  /// How long it holds the unit, and until its result is ready.
  unsigned Issue, Latency;
};
} // namespace

static bool isSlowMultiply(const Instr &I) {
  return I.starts("v_mul_lo_u32") || (I.starts("v_mul_hi_") && !I.has("24")) ||
         I.has("64_u32") || I.has("64_i32");
}

static bool isDouble(const Instr &I) { return I.name().contains("f64"); }

static bool isWideShiftOrCompare(const Instr &I) {
  return I.name().ends_with("64") && (I.has("rev_") || I.starts("v_cmp"));
}

static Cost vectorCostOnGFX9(const Instr &I, const GPU &Target) {
  unsigned Cycles = 4;
  if (I.is(Trans))
    Cycles = Target.Name == "gfx950" ? 8 : 16;
  else if (isSlowMultiply(I))
    Cycles = Target.IsGFX94 ? 8 : 16;
  else if (isDouble(I) && !Target.HasUnifiedRegisters)
    Cycles = Target.Name == "gfx900" ? 64 : 8;
  else if (isWideShiftOrCompare(I))
    Cycles = 8;
  return {VectorUnit, Cycles, Cycles};
}

static Cost vectorCost(const Instr &I, const GPU &Target) {
  if (Target.Generation == 9)
    return vectorCostOnGFX9(I, Target);
  Cost C = isDouble(I) && !Target.IsGFX125 ? Cost{VectorUnit, 16, 22}
           : I.is(Trans)                   ? Cost{TransUnit, 4, 10}
           : isSlowMultiply(I)             ? Cost{VectorUnit, 4, 8}
           : isWideShiftOrCompare(I)       ? Cost{VectorUnit, 2, 6}
                                           : Cost{VectorUnit, 1, 5};
  C.Issue *= Target.WaveSize / 32;
  return C;
}

static Cost costOf(const Instr &I, const GPU &Target) {
  unsigned Turn = Target.Generation == 9 ? 4 : 1, Dwords = 1;
  for (Regs R : concat<const Regs>(I.Defs, I.Uses))
    if (R.isVector() && (R.Position != Slot::Src0 || !I.is(VMEM)))
      Dwords = std::max(Dwords, R.count());
  if (I.is(MFMA | WMMA))
    return {MatrixUnit, matrixCycles(I, Target), matrixCycles(I, Target) + 4};
  if (I.is(VALU))
    return vectorCost(I, Target);
  if (I.is(VMEM))
    return {MemoryUnit, Target.WaveSize / 16 * Dwords, 320};
  if (I.is(LDS))
    return {LocalUnit, Target.WaveSize / 16 * Dwords, 40};
  if (I.is(SMEM))
    return {ScalarUnit, Turn, 30};
  if (I.is(Branch | Call))
    return {ScalarUnit, Turn, Target.Generation == 9 ? 12u : 3u};
  // Hints and waits take no unit.
  return {ScalarUnit, I.is(SALU) ? Turn : 0, Turn == 4 ? 4u : 2u};
}

static unsigned wavesOf(const Routine &R) {
  const GPU &Target = *R.Target;
  if (!R.Available)
    return 4;
  unsigned Most = Target.Generation > 9        ? 16
                  : Target.HasUnifiedRegisters ? 8
                                               : 10;
  unsigned File = Target.Generation == 9 ? 256 << Target.HasUnifiedRegisters
                  : Target.Generation == 10 || Target.IsGFX125 ? 1024
                                                               : 1536;
  unsigned Used = R.Available->VGPRs +
                  (Target.HasUnifiedRegisters ? R.Available->AGPRs : 0);
  if (Target.Generation > 9)
    Used = alignTo(Used * Target.WaveSize / 32, File == 1536 ? 24 : 16);
  return std::clamp(File / Used, 1u, Most);
}

/// For each block, those that jump back to it in a depth-first walk.
static std::vector<SmallVector<unsigned>> findLatches(const Routine &R) {
  enum State : uint8_t { New, Open, Closed };
  std::vector<SmallVector<unsigned>> Latches(R.Blocks.size());
  std::vector<State> States(R.Blocks.size(), New);
  // Each block of the path, and how many of its successors have been seen.
  SmallVector<std::pair<unsigned, unsigned>> Path = {{0, 0}};
  while (!R.Blocks.empty() && !Path.empty()) {
    auto [Block, Seen] = Path.back();
    const auto &Successors = R.Blocks[Block].Successors;
    States[Block] = Seen == Successors.size() ? Closed : Open;
    if (States[Block] == Closed) {
      Path.pop_back();
      continue;
    }
    ++Path.back().second;
    if (unsigned Next = Successors[Seen]; States[Next] == Open)
      Latches[Next].push_back(Block);
    else if (States[Next] == New)
      Path.push_back({Next, 0});
  }
  return Latches;
}

/// A loop has the blocks that are on a way from its header to a latch. Where
/// they lie in the code does not count.
static std::vector<int> loopDepths(const Routine &R) {
  std::vector<SmallVector<unsigned>> Predecessors(R.Blocks.size());
  for (auto [N, B] : enumerate(R.Blocks))
    for (unsigned Successor : B.Successors)
      Predecessors[Successor].push_back(N);
  std::vector<int> Depths(R.Blocks.size());
  for (auto [Header, Latches] : enumerate(findLatches(R))) {
    if (Latches.empty())
      continue;
    SetVector<unsigned> Body;
    Body.insert(Header);
    Body.insert_range(Latches);
    for (size_t N = 1; N != Body.size(); ++N)
      Body.insert_range(Predecessors[Body[N]]);
    // A loop with a second entry would take in all that comes before it.
    bool HasOneEntry = Header == 0 || !Body.contains(0);
    for (unsigned Block : Body)
      Depths[Block] += HasOneEntry || Block >= Header;
  }
  return Depths;
}

namespace {
/// One wave, alone on its SIMD.
class Timeline {
public:
  explicit Timeline(const GPU &Target) : Target(Target), Ready(2 * 1536) {}

  /// Gives how long \p I holds up the wave.
  uint64_t issue(const Instr &I, Cost C);

private:
  const GPU &Target;
  uint64_t Now = 0;
  std::vector<uint64_t> Ready;
  std::array<uint64_t, NumUnits> Free = {};
  std::array<std::deque<uint64_t>, NumCounters> Finishes;
};
} // namespace

uint64_t Timeline::issue(const Instr &I, Cost C) {
  uint64_t Start = C.Issue ? std::max(Now, Free[C.On]) : Now;
  for (auto [In, Most] : waitsOf(I, Target))
    for (; Finishes[In].size() > Most; Finishes[In].pop_front())
      Start = std::max(Start, Finishes[In].front());
  for (Regs Use : I.Uses)
    for (unsigned Half = Use.Begin; Half != Use.End; ++Half)
      // An MFMA takes its accumulator from the one before as that is made.
      if (!I.is(MFMA | WMMA) || Use.Position != Slot::Src2)
        Start = std::max(Start, Ready[Half]);
  if (C.Issue)
    Free[C.On] = Start + C.Issue;
  if (I.is(SMEM | VMEM | LDS)) {
    for (Count Each : countsOf(I, Target))
      Finishes[Each.In].push_back(Start + (Each.In == XCnt ? 20 : C.Latency));
  } else {
    for (Regs Def : I.Defs)
      std::fill(&Ready[Def.Begin], &Ready[Def.End], Start + C.Latency);
  }
  unsigned Turn = Target.Generation == 9 ? 4 : I.starts("s_delay_alu") ? 0 : 1;
  uint64_t Before = std::exchange(
      Now, Start + (I.is(Branch | Call) ? C.Latency : Turn * I.states()));
  return Now - Before;
}

Estimate amdgpu_check::estimateCycles(const Routine &R,
                                      const amdgpu_run::Profile *Executed) {
  constexpr double Rounds = 8;
  constexpr int MostDepth = 4;
  Estimate Result;
  Result.Waves = wavesOf(R);
  Timeline Wave(*R.Target);
  for (auto [B, Depth] : zip(R.Blocks, loopDepths(R))) {
    double Weight = Executed ? Executed->lookup(R.Code[B.Begin].Address)
                             : std::pow(Rounds, std::min(Depth, MostDepth));
    if (!Weight)
      continue;
    for (const Instr &I : ArrayRef(R.Code).slice(B.Begin, B.End - B.Begin)) {
      Cost C = costOf(I, *R.Target);
      Result.Latency += Weight * Wave.issue(I, C);
      Result.Busy[C.On] += Weight * C.Issue;
    }
  }
  return Result;
}
