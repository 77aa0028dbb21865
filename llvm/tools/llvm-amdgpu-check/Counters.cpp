//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds registers that are used while a memory instruction still owns them. A
/// wait for N retires an operation if N is 0, or if at least N younger ones are
/// in its queue.
///
//===----------------------------------------------------------------------===//

#include "Counters.h"
#include "Flow.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::amdgpu_check;

static constexpr struct {
  const char *Name;
  /// Its name in s_waitcnt, before gfx12.
  const char *OldName;
  /// Issue stalls before there would be more, on any GPU.
  uint8_t Most;
} Counters[NumCounters] = {{"loadcnt", "vmcnt", 63}, {"storecnt", "vscnt", 63},
                           {"samplecnt", "", 63},    {"bvhcnt", "", 7},
                           {"dscnt", "lgkmcnt", 63}, {"kmcnt", "", 31},
                           {"expcnt", "expcnt", 7},  {"xcnt", "", 63}};

static Counter vectorCounter(const Instr &I, const GPU &Target) {
  bool Writes =
      I.is(Store) || (I.is(Atomic) && I.Defs.empty()) || I.starts("global_wb");
  if (Writes && Target.Generation >= 10)
    return StoreCnt;
  if (Target.Generation < 12 || !I.starts("image_"))
    return LoadCnt;
  if (I.has("bvh"))
    return BVHCnt;
  return I.has("sample") || I.has("gather") || I.has("msaa") || I.has("get_lod")
             ? SampleCnt
             : LoadCnt;
}

SmallVector<Count, 3> amdgpu_check::countsOf(const Instr &I,
                                             const GPU &Target) {
  SmallVector<Count, 3> Counts;
  if (I.is(SMEM))
    Counts.push_back({Target.Generation >= 12 ? KMCnt : DSCnt, Queue::None});
  else if (I.is(LDS) && !I.starts("ds_nop"))
    Counts.push_back({DSCnt, I.has(" gds") ? Queue::None : Queue::Local});
  else if (I.is(Export))
    Counts.push_back({ExpCnt, Queue::Exports});
  if (I.is(VMEM) && !I.has("prefetch") && !I.has("async") &&
      !I.starts("tensor") && !I.starts("buffer_gl")) {
    // The guides vouch for the order of flat instructions only from gfx12 on.
    // LLVM relies on it from gfx10 on.
    bool IsOrdered = !I.is(Flat) || Target.Generation >= 10;
    Counts.push_back(
        {vectorCounter(I, Target), IsOrdered ? Queue::Vector : Queue::None});
    if (I.is(Flat))
      Counts.push_back({DSCnt, IsOrdered ? Queue::Local : Queue::None});
  }
  if (Target.IsGFX125 && !Counts.empty() &&
      (I.is(VMEM) || (I.is(SMEM) && !I.Uses.empty())))
    Counts.push_back({XCnt, I.is(VMEM) ? Queue::Vector : Queue::None});
  return Counts;
}

SmallVector<std::pair<Counter, unsigned>, 3>
amdgpu_check::waitsOf(const Instr &I, const GPU &Target) {
  SmallVector<std::pair<Counter, unsigned>, 3> Waits;
  StringRef Name = I.name();
  if (I.starts("v_interp") && Target.Generation >= 11)
    return {{ExpCnt, I.field("wait_exp").value_or(0)}};
  if (!I.is(Wait))
    return Waits;
  for (unsigned C = 0; C != NumCounters; ++C) {
    StringRef Old = Counters[C].OldName, New = Counters[C].Name;
    if (Name == "s_wait_idle" ||
        (Name == "s_waitcnt" && Target.Generation >= 12))
      Waits.push_back({Counter(C), 0});
    else if (Name == "s_waitcnt" && !Old.empty() && I.field(Old))
      Waits.push_back({Counter(C), *I.field(Old)});
    else if (Name.ends_with(New) || (!Old.empty() && Name.ends_with(Old)))
      Waits.push_back({Counter(C), I.Immediate & 63});
    else if (Name.contains(New))
      Waits.push_back({Counter(C), I.Immediate >> 8 & 63});
  }
  return Waits;
}

namespace {
struct Pending {
  /// Null for whatever the caller has left.
  const Instr *Origin;
  Count Where;
  /// The fewest on any path.
  uint8_t Younger = 0;

  auto key() const { return std::pair(Origin, Where.In); }
};

struct State {
  SmallVector<Pending, 8> All;

  bool merge(const State &Other) {
    bool Changed = false;
    for (const Pending &P : Other.All)
      Changed |= add(P);
    return Changed;
  }

  bool add(const Pending &P) {
    auto *Own = partition_point(
        All, [&](const Pending &Q) { return Q.key() < P.key(); });
    if (Own == All.end() || Own->key() != P.key()) {
      All.insert(Own, P);
      return true;
    }
    return std::exchange(Own->Younger, std::min(Own->Younger, P.Younger)) >
           P.Younger;
  }
};

class Checker {
public:
  explicit Checker(Routine &R) : R(R), Target(*R.Target) {}
  void operator()(State &S, const Instr &I);

private:
  void wait(State &S, Counter In, unsigned Most) const;
  bool conflicts(const Pending &P, const Instr &I);
  bool mayFollow(const Pending &P, const Instr &I) const;
  bool report(const char *Rule, const Pending &P, const Instr &I,
              const Twine &What);

  Routine &R;
  const GPU &Target;
};
} // namespace

/// Forgets the sources of the instructions that \p IsTranslated, and of those
/// before them: vector addresses are translated in order.
static void translate(State &S,
                      function_ref<bool(const Instr &)> IsTranslated) {
  unsigned Fewest = UINT_MAX;
  for (const Pending &P : S.All)
    if (P.Where.In == XCnt && IsTranslated(*P.Origin))
      Fewest = std::min<unsigned>(Fewest, P.Younger);
  erase_if(S.All, [&](const Pending &P) {
    return P.Where.In == XCnt && P.Younger >= Fewest;
  });
}

void Checker::wait(State &S, Counter In, unsigned Most) const {
  erase_if(S.All, [&](const Pending &P) {
    return P.Where.In == In &&
           (!Most || (P.Where.Order != Queue::None && P.Younger >= Most));
  });
  // What has finished has also had its address translated.
  translate(S, [&](const Instr &I) {
    return countsOf(I, Target)[0].In == In &&
           (!Most || (!I.Defs.empty() && none_of(S.All, [&](const Pending &P) {
             return P.key() == std::pair(&I, In);
           })));
  });
}

bool Checker::report(const char *Rule, const Pending &P, const Instr &I,
                     const Twine &What) {
  unsigned Most = P.Where.Order == Queue::None ? 0 : P.Younger;
  const auto &C = Counters[P.Where.In];
  std::string Remedy =
      Target.Generation >= 12 ? "s_wait_" + (C.Name + (" " + utostr(Most)))
      : P.Where.In == StoreCnt
          ? "s_waitcnt_vscnt null, " + utostr(Most)
          : "s_waitcnt " + (C.OldName + ("(" + utostr(Most) + ")"));
  R.report(Rule, I, P.Origin, What + "; it needs " + Remedy);
  return true;
}

/// Whether the load \p I may write a register that \p P has yet to write.
bool Checker::mayFollow(const Pending &P, const Instr &I) const {
  if (I.is(Flat))
    return false;
  // What a flat load takes from LDS is pending on the other counter.
  if (P.Origin->is(Flat))
    return P.Where.In == LoadCnt && I.is(VMEM) && Target.Generation < 12;
  if (P.Where.Order == Queue::Local)
    return I.is(LDS);
  auto IsSample = [](const Instr &Of) {
    return Of.has("sample") || Of.has("gather");
  };
  return P.Where.Order == Queue::Vector && I.is(VMEM) &&
         Target.Generation < 12 &&
         (Target.Generation == 9 || IsSample(I) == IsSample(*P.Origin));
}

bool Checker::conflicts(const Pending &P, const Instr &I) {
  if (!P.Origin)
    return (!I.Defs.empty() || !I.Uses.empty()) &&
           report("pending-load", P, I,
                  "the caller may have left a load pending");
  const Instr &First = *P.Origin;
  if (P.Where.In == XCnt || (First.is(Export) && First.Defs.empty())) {
    if (P.Where.In == XCnt && I.is(VMEM))
      return false;
    for (Regs Def : I.Defs)
      if (First.reads(Def) || (Def.overlaps(Exec) && !First.is(SMEM)))
        return report(
            "pending-source", P, I,
            Def.name(Target) +
                " is overwritten while an instruction may still read it");
    return false;
  }
  if (First.Defs.empty())
    return I.is(VMEM) && I.is(Store | Atomic) &&
           report("pending-write-back", P, I,
                  "this may be seen before the cache is written back");
  for (Regs Def : First.Defs) {
    if (I.reads(Def) || I.is(Return))
      return report("pending-load", P, I,
                    Def.name(Target) +
                        (I.is(Return) ? " is returned" : " is read") +
                        " while its load is pending");
    if (I.writes(Def) && !mayFollow(P, I))
      return report("pending-load", P, I,
                    Def.name(Target) +
                        " is overwritten while its load is pending");
  }
  return false;
}

/// The hardware waits for translations before these, and between the two kinds
/// of memory instruction. This is known from LLVM only.
static bool waitsForTranslation(const Instr &First, const Instr &I) {
  return I.is(Branch | Call | Stops | (First.is(VMEM) ? SMEM : VMEM)) ||
         I.starts("s_set_vgpr_msb") || I.starts("s_setreg") ||
         I.starts("s_getreg") || I.starts("s_barrier") ||
         I.starts("s_sendmsg") || I.starts("s_trap");
}

void Checker::operator()(State &S, const Instr &I) {
  for (auto [In, Most] : waitsOf(I, Target))
    wait(S, In, Most);
  // A load that overwrites a source of an earlier access waits for that
  // access's translation. This is known from LLVM only.
  if (I.is(VMEM))
    translate(S, [&](const Instr &First) {
      return any_of(I.Defs, [&](Regs Def) { return First.reads(Def); });
    });
  // One report for a load is enough, and a callee waits for everything.
  erase_if(S.All, [&](const Pending &P) {
    return (P.Where.In == XCnt && waitsForTranslation(*P.Origin, I)) ||
           conflicts(P, I) || I.is(Call);
  });
  if (!I.is(SMEM | VMEM | LDS | Export))
    return;
  for (Count C : countsOf(I, Target)) {
    unsigned Most =
        C.In == DSCnt && Target.Generation == 9 ? 15 : Counters[C.In].Most;
    erase_if(S.All, [&](Pending &P) {
      return P.Where.In == C.In && C.Order != Queue::None &&
             P.Where.Order == C.Order && ++P.Younger >= Most;
    });
    if (!I.Defs.empty() || C.In == XCnt || C.In == ExpCnt ||
        I.starts("buffer_wbl2") || I.name() == "global_wb")
      S.add({&I, C});
  }
}

void amdgpu_check::checkCounters(Routine &R) {
  State Entry;
  if (R.HasCaller)
    for (Counter In : {LoadCnt, DSCnt, KMCnt})
      if (In != KMCnt || R.Target->Generation >= 12)
        Entry.add({nullptr, {In, Queue::None}});
  followPaths(R, Entry, Checker(R));
}
