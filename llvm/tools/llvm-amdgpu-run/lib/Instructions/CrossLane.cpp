//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Instructions that move data between lanes.
///
//===----------------------------------------------------------------------===//

#include "Instructions/Semantics.h"

using namespace llvm;
using namespace llvm::amdgpu_run;

using Register = std::array<uint32_t, MaxLanes>;

/// Copies a register, so that the destination may be the same one.
static Register snapshot(Wave &W, const Operand &Op) {
  Register Copy;
  std::copy_n(W.vgpr(Op), W.Size, Copy.begin());
  return Copy;
}

static Action bindReadLane(Instruction &I, const GPU &) {
  bool First = I.Name == "v_readfirstlane_b32";
  Operand Dest = I.next(), Src = I.nextVector(Slot::Src0);
  Operand Select = First ? Operand() : I.next().typed(U32);
  return [=](Wave &W) {
    // With EXEC zero, the first lane is lane 0.
    unsigned ID = First ? countr_zero(W.exec()) : W.read(Select, 32);
    W.write(Dest, 32, W.aluVGPR(Src)[ID % W.Size]);
  };
}

static Action bindWriteLane(Instruction &I, const GPU &) {
  Operand Dest = I.nextVector(Slot::Dst);
  Operand Src = I.next().typed(U32), Select = I.next().typed(U32);
  return [=](Wave &W) {
    W.aluVGPR(Dest)[W.read(Select, 32) % W.Size] = W.read(Src, 32);
  };
}

/// Each lane reads a lane of its own row of 16, or of the neighbouring row.
static Action bindPermuteRow(Instruction &I, const GPU &) {
  unsigned OtherRow = I.Name.contains("x16") ? 16 : 0;
  bool PerLane = I.Name.contains("_var_");
  Operand Dest = I.nextVector(Slot::Dst), Src = I.nextVector(Slot::Src0);
  Operand Low = PerLane ? I.nextVector(Slot::Src1) : I.next().typed(U32);
  Operand High = PerLane ? Operand() : I.next().typed(U32);
  unsigned Options = I.takeMask("op_sel");
  bool FetchInactive = Options & 1, ReadZero = Options & 2;
  return [=](Wave &W) {
    Register Values = snapshot(W, Src);
    uint64_t Selects = PerLane ? 0 : Make_64(W.read(High, 32), W.read(Low, 32));
    for (unsigned ID : W.activeLanes()) {
      unsigned Column = PerLane ? W.vgpr(Low)[ID] : Selects >> 4 * (ID % 16);
      unsigned From = ((ID & ~15) ^ OtherRow) | (Column & 15);
      if (FetchInactive || (W.exec() >> From & 1))
        W.vgpr(Dest)[ID] = Values[From];
      else if (ReadZero)
        W.vgpr(Dest)[ID] = 0;
    }
  };
}

static Action bindSwapHalves(Instruction &I, const GPU &) {
  Operand Dest = I.nextVector(Slot::Dst), Src = I.nextVector(Slot::Src0);
  return [=](Wave &W) {
    if (W.Size == 32)
      return;
    Register Values = snapshot(W, Src);
    for (unsigned ID : W.activeLanes())
      W.vgpr(Dest)[ID] = Values[ID ^ 32];
  };
}

/// Swaps the odd groups of lanes of one register with the even ones of another.
static Action bindSwapGroups(Instruction &I, const GPU &) {
  unsigned Group = I.Name.contains("lane16") ? 16 : 32;
  Operand First = I.nextVector(Slot::Dst), Second = I.nextVector(Slot::Src0);
  return [=](Wave &W) {
    Register A = snapshot(W, First), B = snapshot(W, Second);
    for (unsigned ID : W.activeLanes()) {
      if (!(W.exec() >> (ID ^ Group) & 1))
        return W.fail(FaultKind::Unsupported,
                      "unsupported swap with an inactive lane");
      if (ID & Group)
        W.vgpr(First)[ID] = B[ID ^ Group];
      else
        W.vgpr(Second)[ID] = A[ID ^ Group];
    }
  };
}

/// Each lane names a lane to read from (ds_bpermute) or write to (ds_permute).
static Action bindPermute(Instruction &I, const GPU &Target) {
  bool Backward = I.Name.starts_with("ds_bpermute");
  bool FetchInactive = I.Name.contains("_fi_");
  Operand Dest = I.nextVector(Slot::Dst), Address = I.nextVector(Slot::Src0);
  Operand Src = I.nextVector(Slot::Src1);
  uint32_t Offset = I.takeInteger("offset").value_or(0);
  // gfx10 and gfx11 permute the halves of a wave64 separately.
  bool Halves = Target.Generation == 10 || Target.Generation == 11;
  unsigned Span = Halves ? 32 : Target.WaveSize;
  return [=](Wave &W) {
    const uint32_t *Values = W.vgpr(Src), *Addresses = W.vgpr(Address);
    uint64_t Readable = FetchInactive ? ~uint64_t(0) : W.exec();
    Register Result = {};
    for (unsigned ID : W.activeLanes()) {
      unsigned Other =
          (ID & ~(Span - 1)) | ((Addresses[ID] + Offset) / 4 & (Span - 1));
      if (!Backward)
        Result[Other] = Values[ID];
      else if (Readable >> Other & 1)
        Result[ID] = Values[Other];
    }
    uint32_t *Out = W.vgpr(Dest);
    for (unsigned ID : W.activeLanes())
      Out[ID] = Result[ID];
  };
}

static unsigned swizzledLane(unsigned ID, unsigned Pattern) {
  unsigned Mask = Pattern & 31, Second = Pattern >> 5 & 31, From;
  if (Pattern >= 0xc000) // A rotation that leaves the masked bits alone.
    From =
        (ID & Mask) | ((Pattern & 0x400 ? ID - Second : ID + Second) & ~Mask);
  else if (Pattern >= 0x8000) // A permutation of four lanes.
    From = (ID & ~3) | (Pattern >> 2 * (ID & 3) & 3);
  else
    From = ((ID & Mask) | Second) ^ (Pattern >> 10);
  return (ID & 32) | (From & 31);
}

static Action bindSwizzle(Instruction &I, const GPU &) {
  Operand Dest = I.nextVector(Slot::Dst), Src = I.nextVector(Slot::Src0);
  uint16_t Pattern = I.FirstWord;
  I.take("offset");
  if (Pattern >= 0xe000) // The FFT mode.
    I.reject();
  return [=](Wave &W) {
    Register Values = snapshot(W, Src);
    for (unsigned ID : W.activeLanes()) {
      unsigned From = swizzledLane(ID, Pattern);
      W.vgpr(Dest)[ID] = W.exec() >> From & 1 ? Values[From] : 0;
    }
  };
}

void amdgpu_run::defineCrossLane(Semantics &S) {
  S.define("v_readlane_b32 v_readfirstlane_b32", bindReadLane);
  S.define("v_writelane_b32", bindWriteLane);
  S.define("v_permlane16_b32 v_permlanex16_b32 v_permlane16_var_b32 "
           "v_permlanex16_var_b32",
           bindPermuteRow);
  S.define("v_permlane64_b32", bindSwapHalves);
  S.define("v_permlane16_swap_b32 v_permlane32_swap_b32", bindSwapGroups);
  S.define("ds_permute_b32 ds_bpermute_b32 ds_bpermute_fi_b32", bindPermute);
  S.define("ds_swizzle_b32", bindSwizzle);
}
