//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Hazards of gfx10 and later. The guides have few of them; most are known from
/// Mesa's ACO and from LLVM.
///
//===----------------------------------------------------------------------===//

#include "Hazards.h"

using namespace llvm;
using namespace llvm::amdgpu_check;

static bool waitsForAll(const Instr &I, StringRef Name) {
  return I.is(Wait) &&
         (I.field(Name) == 0u || (I.name().ends_with(Name) && !I.Immediate));
}

static bool overwritesScalarOf(const Instr &First, const Instr &Second) {
  return any_of(Second.Defs,
                [&](Regs R) { return !R.isVector() && First.reads(R); });
}

/// Global and scratch instructions count here, but flat ones are both.
static bool isOtherMemory(const Instr &First, const Instr &Second) {
  return !Second.is(Flat) && Second.is(First.is(LDS) ? VMEM : LDS);
}

static void addGFX101(Rules &To) {
  // clang-format off
  To.append({
    {"memory-reads-sgpr", VMEM | LDS, nullptr,
     NEEDS(Second.is(SALU | SMEM) && (overwritesScalarOf(First, Second) || Second.writes(Exec))),
     Rule::Never, 1,
     WHEN(I.is(VALU) || drains(I, VmVsrc) || (I.name() == "s_waitcnt" && !I.Immediate)),
     "a VALU instruction, or s_waitcnt_depctr with vm_vsrc(0)"},
    {"scalar-load-reads-sgpr", SMEM, nullptr,
     NEEDS(Second.is(VALU) && overwritesScalarOf(First, Second)), Rule::Never, 1,
     WHEN(I.is(SALU) || waitsForAll(I, "lgkmcnt")), "an SALU instruction, or lgkmcnt(0)"},
    {"exec-read-then-written", SALU | SMEM, WHEN(I.reads(Exec) || I.has("saveexec")),
     NEEDS(Second.is(VALU) && Second.writes(Exec)), Rule::Never, 1,
     WHEN((I.is(VALU) && writesScalar(I)) || drains(I, SaSdst)),
     "s_waitcnt_depctr with sa_sdst(0)"},
    {"lds-and-memory-across-branch", VMEM | LDS, WHEN(!I.is(Flat)),
     NEEDS(P.Since.Branched && isOtherMemory(First, Second)), Rule::Never, 1,
     WHEN((I.is(VMEM | LDS) && !I.is(Flat)) || waitsForAll(I, "vscnt")),
     "s_waitcnt_vscnt null, 0"},
  });
  // clang-format on
}

/// The second overwrites a lane mask. That does harm if it is then read before
/// a wait, which is looked for up to the next branch.
static unsigned rereadsMask(const Pair &P) {
  Regs Mask = P.First.Uses.back();
  if (!P.Second.is(SALU) || Mask.overlaps(Exec) || !P.Second.writes(Mask))
    return 0;
  for (const Instr &Next : P.Following.take_front(16)) {
    if (drains(Next, SaSdst) || Next.is(Branch | Stops))
      break;
    if (Next.is(VALU) && Next.reads(Mask))
      return 1;
  }
  return 0;
}

static void addGFX11(Rules &To, const GPU &Target) {
  // clang-format off
  if (StringRef(Target.Name).starts_with("gfx110") || Target.Name == "gfx11-generic")
    To.push_back({"transcendental-result", Trans, nullptr,
                  NEEDS(Second.is(VALU) && P.Since.Transcendentals <= 1 &&
                        readsVectorOf(First, Second) ? 6 : 0),
                  Rule::VALUs, 6, drainsVALU, "s_waitcnt_depctr with va_vdst(0)"});
  if (Target.WaveSize == 64)
    To.append({
      {"lane-mask-overwritten", ReadsMask, WHEN(!I.Uses.empty()), rereadsMask, Rule::Never, 1,
       WHEN(drains(I, SaSdst) || drains(I, VaSdst) || drains(I, VaVcc) || I.is(SMEM) ||
            (I.is(VALU) && (I.has("0x") || !all_of(I.Uses, std::mem_fn(&Regs::isVector))))),
       "s_waitcnt_depctr with sa_sdst(0) after it"},
    });
  // clang-format on
}

static bool touchesVGPRsOf(const Instr &First, const Instr &Second) {
  return readsVectorOf(First, Second) || any_of(Second.Defs, [&](Regs R) {
           return R.isVector() && First.reads(R);
         });
}

void amdgpu_check::addRDNARules(Rules &To, const GPU &Target) {
  bool IsGFX101 = Target.Generation == 10 &&
                  !StringRef(Target.Name).starts_with("gfx103") &&
                  Target.Name != "gfx10-3-generic";
  if (IsGFX101)
    addGFX101(To);
  if (Target.Generation == 11)
    addGFX11(To, Target);
  // clang-format off
  if (Target.Generation == 10)
    To.push_back({"float-atomic-to-denorm-mode", Atomic, WHEN(I.has("atomic_f")),
                  NEEDS(Second.starts("s_denorm_mode") ? 3 : 0), Rule::States, 3,
                  WHEN(I.is(VALU | Wait))});
  if (IsGFX101 || (Target.Generation >= 11 && !Target.IsGFX125))
    To.push_back({"exec-to-permlane", VALU, WHEN(I.starts("v_cmpx")),
                  NEEDS(Second.starts("v_permlane")), Rule::VALUs, 1});
  if (Target.IsGFX125)
    To.append({
      {"running-transcendental", Trans, nullptr,
       NEEDS(Second.is(VALU) && !Second.is(Trans) && touchesVGPRsOf(First, Second)), Rule::VALUs, 1},
      {"after-perm-pk16", VALU, WHEN(I.starts("v_perm_pk16")), NEEDS(!Second.is(VALU)),
       Rule::States, 1, nullptr, "a v_nop between"},
    });
  // clang-format on
}
