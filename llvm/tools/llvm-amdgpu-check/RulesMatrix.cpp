//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Distances after MFMA, WMMA and dot products, from chapter 7 of the guides
/// for CDNA and RDNA. Where the guides and LLVM differ, the smaller figure is
/// taken, so that a finding is one by both.
///
//===----------------------------------------------------------------------===//

#include "Hazards.h"
#include "Matrix/Layout.h"

using namespace llvm;
using namespace llvm::amdgpu_check;

static MatrixName nameOf(const Instr &I) {
  return MatrixName::parse(I.name()).value_or(MatrixName());
}

/// Generic code must also meet gfx950's figures.
static bool mayBeGFX950(const GPU &Target) {
  return Target.IsGFX94 && Target.Name != "gfx942";
}

/// The widest operand of an f8f6f4 instruction.
static unsigned mixedBits(const Instr &I, const MatrixName &Name) {
  unsigned Registers =
      std::max(I.source(Slot::Src0).count(), I.source(Slot::Src1).count());
  return Registers * 32 * (Name.IsWMMA ? 32 : 64) /
         std::max(Name.M * Name.K, 1u);
}

static unsigned wmmaCycles(const Instr &I, const MatrixName &Name,
                           const GPU &Target) {
  if (Target.Generation == 11)
    return Name.Inputs == "iu4" ? 16 : 32;
  if (!Target.IsGFX125)
    return Name.Inputs.ends_with("16") ? 16 : 8;
  unsigned Slowdown = Target.Name == "gfx1251" ? 2 : 1;
  bool IsSlow =
      Name.Inputs == "iu8" ||
      (Name.Inputs == "f8f6f4" && mixedBits(I, Name) > (Slowdown > 1 ? 4 : 6));
  return Slowdown * (IsSlow ? 16 : 8);
}

unsigned amdgpu_check::matrixCycles(const Instr &I, const GPU &Target) {
  MatrixName Name = nameOf(I);
  if (Name.IsWMMA)
    return wmmaCycles(I, Name, Target);
  if (Name.Inputs == "f64")
    return (Name.M == 4 ? 16 : 32) << (Target.Name == "gfx950");
  bool HasBlocks = I.Defs[0].count() * 64 > Name.M * Name.N;
  bool IsFast = Target.IsGFX94 && !HasBlocks && Name.Inputs != "f32" &&
                (Name.Inputs != "f8f6f4" || mixedBits(I, Name) < 8);
  return 2 * Name.M >> IsFast;
}

namespace {
/// A row of the guides' table: the wait states after an MFMA writes D.
struct Row {
  /// Before an MFMA whose C is D, or overlaps it, and one that reads it as A or
  /// B.
  unsigned SameC, OverlappingC, Factor;
  unsigned VALURead, VALUWrite, MemoryRead;
  /// Before a VALU overwrites this MFMA's own C.
  unsigned OverwriteC;
};
} // namespace

static Row rowOf(const Instr &I, const Instr &Reader, const GPU &Target) {
  MatrixName Name = nameOf(I);
  StringRef ReaderInputs = Reader.is(MFMA) ? nameOf(Reader).Inputs : "";
  bool ReadsDoubles = ReaderInputs == "f64",
       ReadsSingles = ReaderInputs == "f32";
  unsigned P = matrixCycles(I, Target) / 4, Short = P == 2 ? 2 : 0;
  // clang-format off
  if (Name.Inputs == "f64" && Name.M == 4)
    return {4,     ReadsDoubles ? 4u : 0,  6,     6,     6,     9,     0};
  if (Name.Inputs == "f64" && mayBeGFX950(Target))
    return {0,     ReadsDoubles ? 17u : 0, 19,    19,    11,    18,    0};
  if (Name.Inputs == "f64")
    return {0,     ReadsDoubles ? 9u : 0,  11,    11,    11,    18,    0};
  if (!Target.IsGFX94)
    return {0,     P + ReadsDoubles,       P + 3, P + 3, P + 3, P + 3, P - 1};
  if (Name.Inputs == "f32")
    return {0,     ReadsDoubles || ReadsSingles ? P : 0,
                                           P + 2, P + 2, P + 2, P + 2, 0};
  if (!mayBeGFX950(Target) || P == 2)
    return {Short, P + 1,                  P + 3, P + 3, P + 3, P + 3, P - 1};
  return   {0,     P + 2,                  P + 4, P + 4, P + 4, P + 4, P - 1};
  // clang-format on
}

/// A sparse instruction adds to its D, and its third source is an index.
static Regs accumulatorOf(const Instr &I) {
  return I.has("mac_") ? I.Defs[0] : I.source(Slot::Src2);
}

static bool readsAsFactor(const Instr &I, Regs R) {
  bool IsSparse = I.has("mac_");
  return any_of(I.Uses, [&](Regs Use) {
    return Use.overlaps(R) &&
           Use.Position != (IsSparse ? Slot::Dst : Slot::Src2);
  });
}

static unsigned afterMFMA(const Pair &P) {
  const Instr &First = P.First, &Second = P.Second;
  Regs D = First.Defs[0];
  // A caller or a callee may read any register, one instruction later.
  if (Second.is(Call | Return))
    return rowOf(First, Second, P.Target).VALURead - 1;
  bool OverwritesC = Second.is(VALU) && Second.writes(accumulatorOf(First));
  if (!Second.reads(D) && !Second.writes(D) && !OverwritesC)
    return 0;
  Row R = rowOf(First, Second, P.Target);
  if (!Second.is(MFMA)) {
    if (Second.reads(D))
      return Second.is(VALU) ? R.VALURead : R.MemoryRead;
    return !Second.is(VALU) ? 0 : Second.writes(D) ? R.VALUWrite : R.OverwriteC;
  }
  if (readsAsFactor(Second, D))
    return R.Factor;
  // On gfx950 two different opcodes of one length were seen to need a wait.
  bool IsAlike = mayBeGFX950(P.Target) ? First.name() == Second.name()
                                       : matrixCycles(First, P.Target) ==
                                             matrixCycles(Second, P.Target);
  if (accumulatorOf(Second) == D && IsAlike)
    return R.SameC;
  return Second.reads(D) ? R.OverlappingC : 0;
}

static unsigned afterMFMAOnGFX908(const Pair &P) {
  const Instr &First = P.First, &Second = P.Second;
  Regs D = First.Defs[0];
  unsigned Passes = matrixCycles(First, P.Target) / 4;
  if (Second.is(MFMA))
    return readsAsFactor(Second, D)                           ? 4
           : Second.reads(D) && !(accumulatorOf(Second) == D) ? 2
                                                              : 0;
  if (Second.reads(D))
    return Passes + 2;
  if (Second.writes(D))
    return Passes - 1;
  return Second.writes(accumulatorOf(First)) ? std::max(Passes, 3u) - 3 : 0;
}

static unsigned afterVALUOnGFX908(const Pair &P) {
  const Instr &First = P.First, &Second = P.Second;
  if (!readsVectorOf(First, Second))
    return 0;
  if (!First.starts("v_accvgpr_write"))
    return Second.is(MFMA) || Second.starts("v_accvgpr_write") ? 2 : 0;
  return Second.is(MFMA) && !readsAsFactor(Second, First.Defs[0]) ? 1 : 3;
}

static unsigned afterDot(const Pair &P) {
  Regs D = P.First.Defs[0];
  if (P.Second.name() == P.First.name())
    return P.Second.source(Slot::Src0).overlaps(D) ||
                   P.Second.source(Slot::Src1).overlaps(D)
               ? 3
               : 0;
  return !P.Second.is(MFMA) && (P.Second.reads(D) || P.Second.writes(D)) ? 3
                                                                         : 0;
}

static bool isOnMatrixUnit(const Instr &I) {
  return I.is(WMMA) && nameOf(I).Inputs != "f32";
}

static unsigned afterWMMAOnGFX125(const Pair &P) {
  const Instr &First = P.First, &Second = P.Second;
  if (!Second.is(VALU | Call | Return))
    return 0;
  unsigned Shadow =
      matrixCycles(First, P.Target) / (nameOf(First).IsSparse ? 4 : 2);
  if (isOnMatrixUnit(Second))
    return readsAsFactor(Second, First.Defs[0]) ? Shadow + 1 : 0;
  bool Disturbs = !Second.is(VALU) || readsVectorOf(First, Second) ||
                  any_of(Second.Defs, [&](Regs R) {
                    return R.isVector() && (First.reads(R) || First.writes(R));
                  });
  return Disturbs ? Shadow : 0;
}

void amdgpu_check::addMatrixRules(Rules &To, const GPU &Target) {
  // clang-format off
  if (Target.Name == "gfx908" || Target.HasUnifiedRegisters)
    To.push_back({"exec-to-mfma", VALU, WHEN(I.starts("v_cmpx")),
                  NEEDS(Second.is(MFMA) ? 4 : 0), Rule::States, 4});
  if (Target.Name == "gfx908")
    To.append({
      {"mfma-result", MFMA, nullptr, afterMFMAOnGFX908, Rule::States, 18},
      {"vgpr-to-mfma", VALU, WHEN(!I.is(MFMA)), afterVALUOnGFX908, Rule::States, 3},
    });
  if (Target.HasUnifiedRegisters)
    To.append({
      {"mfma-result", MFMA, nullptr, afterMFMA, Rule::States, 20},
      {"vgpr-to-mfma", VALU, WHEN(!I.is(MFMA | Dot)),
       NEEDS(Second.is(MFMA) && readsVectorOf(First, Second) ? 2 : 0), Rule::States, 2},
      {"dot-result", Dot, nullptr, afterDot, Rule::States, 3},
    });
  if (Target.Generation >= 11)
    To.push_back({"wmma-to-wmma", WMMA, nullptr,
                  NEEDS(Second.is(WMMA) && readsAsFactor(Second, First.Defs[0])), Rule::VALUs, 1});
  if (Target.IsGFX125)
    To.push_back({"running-wmma", WMMA, isOnMatrixUnit, afterWMMAOnGFX125, Rule::VALUs, 17});
  // clang-format on
}
