//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Rules that need no path: those on one instruction, on a run of neighbours,
/// and on the registers that a kernel has.
///
//===----------------------------------------------------------------------===//

#include "Flow.h"

using namespace llvm;
using namespace llvm::amdgpu_check;

/// After a page fault, a run of scalar or of vector memory instructions is
/// replayed from its first load.
static void checkClauses(Routine &R) {
  constexpr size_t MostPending = 64;
  SmallVector<const Instr *> Run;
  for (const Instr &I : R.Code) {
    if (!Run.empty() && !I.is(Run.front()->Kinds & (SMEM | VMEM)))
      Run.clear();
    if (Run.size() == MostPending)
      Run.erase(Run.begin());
    if (!Run.empty() || (!I.Defs.empty() &&
                         I.is(R.Target->Generation == 9 ? SMEM | VMEM : SMEM)))
      Run.push_back(&I);
    if (Run.size() < 2)
      continue;
    auto Check = [&](const Instr &Writer, const Instr &Reader) {
      if (Writer.Defs.empty() || !Reader.reads(Writer.Defs[0]))
        return false;
      R.report("xnack-clause", I,
               &Reader == &I ? (&Writer == &I ? Run.front() : &Writer)
                             : &Reader,
               Writer.Defs[0].name(*R.Target) +
                   " is both read and overwritten in a clause that may be "
                   "replayed; it needs s_nop 0");
      return true;
    };
    if (Check(*Run.front(), *Run.front()) ||
        any_of(Run, [&](const Instr *Other) { return Check(I, *Other); }))
      Run = {&I};
  }
}

static bool hasSourcesOfOneParity(const Instr &I) {
  ArrayRef<Regs> Uses = I.Uses;
  for (Regs X : Uses.take_front(I.FirstUses))
    for (Regs Y : Uses.drop_front(I.FirstUses))
      if (X.isVector() && Y.isVector() && X.Position == Y.Position &&
          X.Position <= Slot::Src1 && X.number() % 2 == Y.number() % 2)
        return true;
  return false;
}

static void checkNeighbors(Routine &R, const Instr &I, const Instr *Before) {
  const GPU &Target = *R.Target;
  if (Target.Generation == 11 && I.is(Dual) && hasSourcesOfOneParity(I) &&
      !(Before && drains(*Before, VaVdst)))
    R.report("dual-issue-parity", I, nullptr,
             "both halves read VGPRs of one parity in one position; it needs "
             "s_waitcnt_depctr with va_vdst(0), or two instructions");
  if (Target.Generation == 11 && I.starts("s_sendmsg") &&
      I.has("DEALLOC_VGPRS") && !(Before && Before->starts("s_nop")))
    R.report("release-of-vgprs", I, nullptr, "it needs s_nop 0");
  if (I.starts("s_setreg") && I.has("SCHED_MODE") && Target.Generation >= 12)
    R.note(I, "the further waits of expert scheduling mode are not checked");
}

void amdgpu_check::checkStatics(Routine &R) {
  if (R.HasXNACK && R.Target->Generation <= 10)
    checkClauses(R);
  for (auto [N, I] : enumerate(R.Code))
    checkNeighbors(R, I, N ? &R.Code[N - 1] : nullptr);
  if (!R.Target->IsGFX125 || !R.Available)
    return;
  auto First = find_if(R.Code, [](const Instr &I) { return I.is(VMEM); });
  if (First != R.Code.end() && First != R.Code.begin() &&
      First[-1].starts("s_clause"))
    R.report(
        "start-of-wave", *First, &First[-1],
        "a wave's first vector memory instruction must be outside a clause");
}

/// The source that the hardware misreads if it is the wave's last VGPR.
static bool misreadsLast(const Instr &I, const GPU &Target, Regs Last) {
  if (Target.IsGFX125)
    return I.is(Dual) && I.Defs[0].count() == 2 &&
           is_contained(ArrayRef(I.Uses).drop_front(I.FirstUses), Last);
  return Target.HasUnifiedRegisters && I.source(Slot::Src0) == Last &&
         is_contained({"v_lshlrev_b64", "v_lshrrev_b64", "v_ashrrev_i64"},
                      I.name());
}

RegisterCounts amdgpu_check::registersOf(ArrayRef<Instr> Code,
                                         const GPU &Target) {
  RegisterCounts Needs;
  for (const Instr &I : Code) {
    for (Regs Op : concat<const Regs>(I.Defs, I.Uses)) {
      unsigned End = Op.number() + Op.count();
      bool IsAGPR =
          Op.isVector() && Op.number() >= FirstAGPR && !Target.IsGFX125;
      uint16_t &Count = IsAGPR          ? Needs.AGPRs
                        : Op.isVector() ? Needs.VGPRs
                                        : Needs.SGPRs;
      if (Op.isVector() || Op.number() < VCC)
        Count = std::max<unsigned>(Count, End - (IsAGPR ? FirstAGPR : 0));
    }
  }
  return Needs;
}

void amdgpu_check::checkRegisters(Routine &R, const Routine &Kernel) {
  const RegisterCounts &Has = *Kernel.Available;
  Regs Last = Regs::scalar(Regs::FirstVector + Has.VGPRs - 1);
  for (const Instr &I : R.Code) {
    RegisterCounts Needs = registersOf(I, *R.Target);
    if (!RegisterCounts::fit(Needs.packed(), Has.packed()))
      R.report("register-count", I, nullptr,
               Needs.describeExcess(Has) + " of " + Kernel.Name);
    else if (!Has.AGPRs && misreadsLast(I, *R.Target, Last))
      R.report("last-vgpr", I, nullptr,
               "this misreads " + Last.name(*R.Target) + ", the last VGPR of " +
                   Kernel.Name + "; it needs another register");
  }
}
