//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// gfx12.0's hazard on SGPRs, from section 5.7 of the guide for RDNA4. Once a
/// VALU has read an SGPR, a later write to its aligned pair must be waited for.
///
//===----------------------------------------------------------------------===//

#include "Flow.h"
#include "llvm/ADT/Sequence.h"

using namespace llvm;
using namespace llvm::amdgpu_check;

namespace {
struct Write {
  const Instr *Origin;
  Regs Result;
  DependencyField Field;
};

struct State {
  /// A bit for each pair that a VALU may have read.
  uint64_t Marked = 0;
  SmallVector<Write, 4> Writes;

  bool merge(const State &Other) {
    bool Changed = Other.Marked & ~Marked;
    Marked |= Other.Marked;
    for (const Write &W : Other.Writes)
      Changed |= add(W);
    return Changed;
  }

  /// One write stands for all of the same register.
  bool add(const Write &New) {
    if (any_of(Writes, [&](const Write &W) {
          return W.Result == New.Result && W.Field == New.Field;
        }))
      return false;
    Writes.push_back(New);
    return true;
  }
};
} // namespace

static uint64_t pairOf(Regs R) {
  return R.isVector() || R.number() >= TTMP0 ? 0
                                             : uint64_t(1) << R.number() / 2;
}

/// Memory instructions wait for all SGPRs, and an SALU that reads one waits for
/// the VALU. Both are known from LLVM only.
static bool isOver(const Write &W, const Instr &I) {
  if (drains(I, W.Field) || I.is(SMEM | VMEM | Call))
    return true;
  return !I.is(VALU) && W.Field != SaSdst && any_of(I.Uses, [&](Regs R) {
    return pairOf(R) && R.overlaps(Vcc) == (W.Field == VaVcc);
  });
}

void amdgpu_check::checkScalarReads(Routine &R) {
  if (R.Target->Generation != 12 || R.Target->IsGFX125)
    return;
  followPaths(R, State{R.HasCaller ? UINT64_MAX : 0, {}},
              [&](State &S, const Instr &I) {
                erase_if(S.Writes, [&](const Write &W) {
                  if (isOver(W, I))
                    return true;
                  if (!I.reads(W.Result) ||
                      !I.is(W.Field == SaSdst ? SALU | VALU : VALU))
                    return false;
                  R.report("sgpr-after-valu-read", I, W.Origin,
                           W.Result.name(*R.Target) +
                               " is read too soon; it needs s_wait_alu with " +
                               (W.Field == SaSdst  ? "sa_sdst"
                                : W.Field == VaVcc ? "va_vcc"
                                                   : "va_sdst") +
                               "(0)");
                  return true;
                });
                erase_if(S.Writes, [&](const Write &W) {
                  return any_of(
                      I.Defs, [&](Regs Def) { return Def.overlaps(W.Result); });
                });
                if (I.is(Call))
                  S.Marked = UINT64_MAX;
                if (I.is(VALU))
                  for (Regs Use : I.Uses)
                    S.Marked |= pairOf(Use);
                if (I.is(SALU | VALU))
                  for (Regs Def : I.Defs)
                    if (pairOf(Def) & S.Marked)
                      for (unsigned Part : seq(Def.count()))
                        S.add({&I, Regs::scalar(Def.number() + Part),
                               I.is(SALU)          ? SaSdst
                               : Def.overlaps(Vcc) ? VaVcc
                                                   : VaSdst});
              });
}
