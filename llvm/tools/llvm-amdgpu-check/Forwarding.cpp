//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// In wave64, gfx11 can forward a stale value to an instruction that reads two
/// VGPRs, if EXEC changed between their writes. The rule concerns four
/// instructions on one path, so it cannot work on a state that merges paths.
///
//===----------------------------------------------------------------------===//

#include "Hazards.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;
using namespace llvm::amdgpu_check;

/// How many VALU instructions may lie between the two writes, and between the
/// second and the reader, for the hazard to arise.
static constexpr int BetweenWrites = 2, BeforeReader = 4;

namespace {
/// What a walk back from the reader has seen.
struct Walk {
  /// The instruction to look at next.
  unsigned At;
  /// A bit for each source VGPR whose last write has been passed.
  uint64_t Written = 0;
  int VALUs = 0;
  /// The distance of the earliest write that is near enough to be the second,
  /// and of the earliest such that follows a write of EXEC.
  std::optional<int> Second = {}, SecondAfterExec = {};

  bool operator<(const Walk &Other) const {
    return std::tie(At, Written, VALUs, Second, SecondAfterExec) <
           std::tie(Other.At, Other.Written, Other.VALUs, Other.Second,
                    Other.SecondAfterExec);
  }
};

class Search {
public:
  explicit Search(const Routine &R);
  /// Gives the first write of a hazard that ends in the instruction \p At.
  const Instr *firstWriteFor(unsigned At) const;

private:
  const Routine &R;
  /// The instructions that can run just before each.
  std::vector<SmallVector<unsigned, 2>> Before;
};
} // namespace

Search::Search(const Routine &R) : R(R), Before(R.Code.size()) {
  for (const Block &B : R.Blocks) {
    for (unsigned At = B.Begin + 1; At != B.End; ++At)
      Before[At].push_back(At - 1);
    for (unsigned Next : B.Successors)
      Before[R.Blocks[Next].Begin].push_back(B.End - 1);
  }
}

/// The two halves of a VGPR are forwarded as one.
static SmallVector<Regs> wholeVGPRsReadBy(const Instr &I) {
  SmallSetVector<uint16_t, 8> Begins;
  for (Regs Use : I.Uses)
    for (unsigned N = 0; Use.isVector() && N != Use.count(); ++N)
      Begins.insert(alignDown(Use.Begin, 2) + 2 * N);
  SmallVector<Regs> Whole;
  for (uint16_t Begin : Begins)
    Whole.push_back({Begin, uint16_t(Begin + 2)});
  return Whole;
}

const Instr *Search::firstWriteFor(unsigned At) const {
  const Instr &Reader = R.Code[At];
  SmallVector<Regs> Sources = wholeVGPRsReadBy(Reader);
  if (!Reader.is(VALU) || Sources.size() < 2)
    return nullptr;

  std::set<Walk> Seen;
  SmallVector<Walk> Pending;
  auto GoOn = [&](Walk W) {
    for (unsigned Earlier : Before[W.At]) {
      W.At = Earlier;
      if (Seen.insert(W).second)
        Pending.push_back(W);
    }
  };
  for (GoOn({At}); !Pending.empty();) {
    Walk W = Pending.pop_back_val();
    const Instr &I = R.Code[W.At];
    if (drainsVALU(I) || I.is(Call))
      continue;
    if (I.is(SALU) && I.writes(Exec))
      W.SecondAfterExec = W.Second;
    if (I.is(VALU)) {
      uint64_t Known = W.Written;
      for (auto [N, Source] : enumerate(Sources))
        W.Written |= uint64_t(I.writes(Source)) << N;
      if (W.Written != Known && readsVectorOf(I, Reader)) {
        if (W.SecondAfterExec &&
            W.VALUs - *W.SecondAfterExec - 1 <= BetweenWrites)
          return &I;
        if (W.VALUs <= BeforeReader)
          W.Second = W.VALUs;
      }
      ++W.VALUs;
    }
    if (W.VALUs <= BeforeReader ||
        (W.Second && W.VALUs - *W.Second - 1 <= BetweenWrites))
      GoOn(W);
  }
  return nullptr;
}

void amdgpu_check::checkForwarding(Routine &R) {
  if (R.Target->Generation != 11 || R.Target->WaveSize != 64)
    return;
  Search Paths(R);
  for (auto [At, Reader] : enumerate(R.Code))
    if (const Instr *First = Paths.firstWriteFor(At))
      R.report("forwarding-across-exec", Reader, First,
               "this follows too soon; it needs s_waitcnt_depctr with "
               "va_vdst(0)");
}
