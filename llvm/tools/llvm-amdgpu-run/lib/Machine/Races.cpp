//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// An access is ordered before another wave's if it had finished when its own
/// wave signalled a barrier that the other has passed.
///
//===----------------------------------------------------------------------===//

#include "Machine/Races.h"
#include "Machine/Wave.h"

using namespace llvm;
using namespace llvm::amdgpu_run;

Completion Completion::of(StringRef Text) {
  Completion C;
  C.Queues = Text.starts_with("ds_") || Text.starts_with("flat_");
  if (!Text.starts_with("s_wait"))
    return C;
  auto [Name, Rest] = Text.split(' ');
  StringRef Count = Name.ends_with("dscnt") ? Rest
                    : Name == "s_waitcnt_lgkmcnt"
                        ? Rest.split(", ").second
                        : Rest.split("lgkmcnt(").second;
  if (unsigned N; !Count.consumeInteger(0, N))
    C.Leaves = N & 63;
  C.WaitsForLoads = Text.contains("vmcnt") || Name.ends_with("asynccnt");
  return C;
}

void RaceChecker::start(const Wave &W, const Completion &C) {
  // A counter has no room for more.
  constexpr size_t MostPending = 63;
  WaveState &S = States[W.Index];
  if (C.Queues)
    S.Queue.push_back(W.Steps);
  while (S.Queue.size() > C.Leaves.value_or(MostPending))
    S.Queue.pop_front();
  if (C.WaitsForLoads)
    S.OldestLoad.reset();
}

void RaceChecker::signalBarrier(const Wave &W) {
  WaveState &S = States[W.Index];
  S.AtSignal[++S.Signals % 2] = {W.Steps,
                                 S.Queue.empty() ? W.Steps : S.Queue.front(),
                                 S.OldestLoad.value_or(W.Steps)};
}

void RaceChecker::end(const Wave &W) { States[W.Index].Ended = true; }

static StringRef nameOf(AccessKind Kind) {
  return Kind == AccessKind::Read     ? "read"
         : Kind == AccessKind::Atomic ? "atomic update"
                                      : "write";
}

void RaceChecker::compare(Wave &W, const Access &Earlier, const Access &Later,
                          uint32_t Address) const {
  if (!Earlier.Step || Earlier.WaveIndex == Later.WaveIndex || W.hasFault() ||
      (Earlier.Kind == AccessKind::Atomic && Later.Kind == AccessKind::Atomic))
    return;
  const WaveState &S = States[Earlier.WaveIndex];
  uint64_t Passed = W.barriersPassed();
  if (S.Ended && S.Signals < Passed)
    return;
  Progress P = Passed ? S.AtSignal[Passed % 2] : Progress();
  uint64_t Done = Earlier.Kind == AccessKind::Read        ? P.Begun
                  : Earlier.Kind == AccessKind::LoadToLDS ? P.Loaded
                                                          : P.Finished;
  if (Earlier.Step < Done)
    return;
  Dimensions Other = W.Group.workItem(Earlier.WaveIndex, Earlier.Lane);
  W.OtherPC = Earlier.PC;
  W.fail(FaultKind::Race,
         "race at offset " + Twine(Address) + " of LDS: this " +
             nameOf(Later.Kind) + " follows a " + nameOf(Earlier.Kind) +
             " by work-item " + describeID(Other) +
             (Earlier.Step < P.Begun ? " that was unfinished at the barrier"
                                     : " with no barrier between"));
}

void RaceChecker::access(Wave &W, uint32_t Address, unsigned Bytes,
                         AccessKind Kind) {
  Access Now{W.Steps, W.PC, uint8_t(W.Index), uint8_t(W.CurrentLane), Kind};
  std::optional<uint64_t> &OldestLoad = States[W.Index].OldestLoad;
  if (Kind == AccessKind::LoadToLDS && !OldestLoad)
    OldestLoad = W.Steps;
  for (uint32_t At = Address; At != Address + Bytes; ++At) {
    Byte &B = History[At];
    compare(W, B.Write, Now, At);
    if (Kind == AccessKind::Read) {
      if (B.Reads[0].WaveIndex != W.Index)
        B.Reads[1] = B.Reads[0];
      B.Reads[0] = Now;
      continue;
    }
    for (const Access &Read : B.Reads)
      compare(W, Read, Now, At);
    B.Write = Now;
  }
}
