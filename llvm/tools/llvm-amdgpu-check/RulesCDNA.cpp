//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Wait states of gfx9, from section 4.5 of the guides for Vega and CDNA.
///
//===----------------------------------------------------------------------===//

#include "Hazards.h"

using namespace llvm;
using namespace llvm::amdgpu_check;

static bool isSetreg(const Instr &I) { return I.starts("s_setreg"); }
static unsigned hardwareRegister(const Instr &I) { return I.Immediate & 63; }

static bool picksLane(const Instr &I) {
  return I.starts("v_readlane") || I.starts("v_writelane");
}
static bool readsLane(const Instr &I) {
  return I.starts("v_readlane") || I.starts("v_readfirstlane");
}

static bool usesM0(const Instr &I) {
  return I.is(ToLDS) || I.starts("s_sendmsg") || I.starts("s_ttracedata") ||
         I.starts("s_movrel") || I.starts("v_interp") ||
         (I.is(LDS) && (I.has(" gds") || I.has("addtid")));
}

/// The data of a store or an atomic, if it has more than 64 bits.
static Regs wideData(const Instr &I) {
  Regs Data = I.source(I.has("buffer_") ? Slot::Dst : Slot::Src1);
  return I.is(Store | Atomic) && !I.starts("image") && Data.isVector() &&
                 Data.count() > 2
             ? Data
             : Regs();
}

static unsigned afterWideStore(const Pair &P) {
  if (!P.Second.is(VALU) || !P.Second.writes(wideData(P.First)))
    return 0;
  // The guides exempt an offset in an SGPR. gfx950 was measured to need one.
  bool HasScalarOffset = P.First.has("buffer_") &&
                         !P.First.Uses.back().isVector() &&
                         P.First.Uses.back().count() == 1;
  return 1 + P.Target.IsGFX94 - HasScalarOffset;
}

/// A carry may come straight from the instruction before.
static bool readsAsConstant(const Instr &First, const Instr &Second) {
  bool HasCarry = Second.is(ReadsMask) && !Second.starts("v_cndmask");
  return Second.is(VALU) &&
         any_of(ArrayRef(Second.Uses).drop_back(HasCarry),
                [&](Regs R) { return !R.isVector() && First.writes(R); });
}

/// Whether the result is put into a part of its register other than the lowest.
static bool movesResult(const Instr &I) {
  if (I.has("dst_sel:"))
    return !I.has("dst_sel:DWORD");
  StringRef Bits = StringRef(I.Text).split(" op_sel:[").second.split(']').first;
  return Bits.ends_with("1") && !I.starts("v_pk_") && !I.is(Dot | MFMA) &&
         !I.has("_mix");
}

void amdgpu_check::addCDNARules(Rules &To, const GPU &Target) {
  if (Target.Generation != 9)
    return;
  constexpr unsigned TrapStatus = 3;
  // clang-format off
  To.append({
    {"setreg", SALU, isSetreg,
     NEEDS((isSetreg(Second) || Second.starts("s_getreg")) &&
           hardwareRegister(First) == hardwareRegister(Second) ? 2
           : Second.starts("s_rfe") && hardwareRegister(First) == TrapStatus ? 1 : 0),
     Rule::States, 2},
    {"zero-flag-as-data", VALU, writesScalar,
     NEEDS(Second.is(VALU) && ((First.writes(Vcc) && Second.has("src_vccz")) ||
                               (First.writes(Exec) && Second.has("src_execz"))) ? 5 : 0),
     Rule::States, 5},
    {"lane-number", VALU, writesScalar,
     NEEDS(picksLane(Second) && First.writes(Second.source(Slot::Src1)) ? 4 : 0),
     Rule::States, 4},
    {"div-fmas", VALU, WHEN(I.writes(Vcc)),
     NEEDS(Second.starts("v_div_fmas") ? 4 : 0), Rule::States, 4},
    {"wide-store-data", VMEM, WHEN(wideData(I).End), afterWideStore, Rule::States, 2,
     WHEN(I.field("vmcnt") == 0u)},
    {"sgpr-to-memory", VALU, writesScalar,
     NEEDS(Second.is(VMEM) && readsScalarOf(First, Second) ? 5 : 0), Rule::States, 5},
    {"m0", SALU, WHEN(I.writes(Regs::scalar(M0))), NEEDS(usesM0(Second)), Rule::States, 1},
    {"vgpr-to-dpp", VALU, nullptr,
     NEEDS(Second.is(DPP) && readsVectorOf(First, Second) ? 2 : 0), Rule::States, 2},
    {"exec-to-dpp", VALU, WHEN(I.writes(Exec)), NEEDS(Second.is(DPP) ? 5 : 0), Rule::States, 5},
  });
  if (!Target.IsGFX94)
    return;
  To.append({
    {"sgpr-to-valu", VALU, writesScalar,
     NEEDS(readsAsConstant(First, Second) ? 2 : 0), Rule::States, 2},
    {"exec-to-lane-access", VALU, WHEN(I.starts("v_cmpx")),
     NEEDS(readsLane(Second) || picksLane(Second) || Second.starts("v_permlane") ? 4 : 0),
     Rule::States, 4},
    {"vgpr-to-lane-access", VALU, nullptr,
     NEEDS(!readsVectorOf(First, Second) ? 0 : Second.starts("v_permlane") ? 2 : readsLane(Second)),
     Rule::States, 2},
    {"moved-result", VALU, movesResult,
     NEEDS(Second.is(VALU) && readsVectorOf(First, Second)), Rule::States, 1},
    {"transcendental-result", Trans, nullptr,
     NEEDS(Second.is(VALU) && !Second.is(Trans) && readsVectorOf(First, Second)),
     Rule::States, 1},
  });
  // clang-format on
}
