//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Instructions that access the local data share.
///
//===----------------------------------------------------------------------===//

#include "Instructions/Access.h"
#include "Instructions/Semantics.h"

using namespace llvm;
using namespace llvm::amdgpu_run;

/// \p Stride is zero for one address. For two, it is the unit of their offsets.
static Action bindTransfer(Instruction &I, DataFormat Format, bool IsLoad,
                           unsigned Stride) {
  struct Piece {
    Operand Data;
    uint32_t Offset;
  };
  Operand Dest = IsLoad ? I.nextVector(Slot::Dst) : Operand();
  Operand Address = I.nextVector(Slot::Src0);
  SmallVector<Piece, 2> Pieces;
  for (unsigned N = 0; N != (Stride ? 2 : 1); ++N) {
    Operand Data = IsLoad
                       ? Dest.part(N * Format.registers(), Format.registers())
                       : I.nextVector(N ? Slot::Src2 : Slot::Src1);
    uint32_t Offset =
        Stride ? Stride * I.takeInteger(N ? "offset1" : "offset0").value_or(0)
               : I.takeInteger("offset").value_or(0);
    Pieces.push_back({Data, Offset});
  }
  return [=](Wave &W) {
    // A load may overwrite its address.
    uint32_t Bases[MaxLanes];
    std::copy_n(W.vgpr(Address), W.Size, Bases);
    for (const Piece &P : Pieces) {
      uint32_t *Lanes = W.vgpr(P.Data);
      W.forEachLane([&](unsigned ID) {
        Location At{Location::LDS, Bases[ID] + P.Offset};
        if (IsLoad)
          Format.load(W, At, Lanes + ID);
        else
          Format.store(W, At, Lanes + ID);
      });
    }
  };
}

static Action bindAtomic(Instruction &I, const AtomicOperation &Op) {
  Operand Result =
      I.Name.contains("_rtn_") ? I.nextVector(Slot::Dst) : Operand();
  Operand Address = I.nextVector(Slot::Src0), Data = I.nextVector(Slot::Src1);
  Operand Extra = Op.HasExtra ? I.nextVector(Slot::Src2) : Data;
  // Before gfx11, the value to compare with comes first.
  if (I.Name.starts_with("ds_cmpst_"))
    std::swap(Data, Extra);
  uint32_t Offset = I.takeInteger("offset").value_or(0);
  return [=](Wave &W) {
    W.forEachLane([&](unsigned ID) {
      Op.apply(W, {Location::LDS, W.vgpr(Address)[ID] + Offset},
               W.vgpr(Data) + ID, W.vgpr(Extra) + ID,
               Result.isVector() ? W.vgpr(Result) + ID : nullptr);
    });
  };
}

/// Exchanges the values at two addresses, whose offsets count in \p Stride.
static Action bindExchangeTwo(Instruction &I, const AtomicOperation &Swap,
                              unsigned Stride) {
  Operand Result = I.nextVector(Slot::Dst), Address = I.nextVector(Slot::Src0);
  std::array<Operand, 2> Data = {I.nextVector(Slot::Src1),
                                 I.nextVector(Slot::Src2)};
  std::array<uint32_t, 2> Offsets = {
      uint32_t(Stride * I.takeInteger("offset0").value_or(0)),
      uint32_t(Stride * I.takeInteger("offset1").value_or(0))};
  return [=](Wave &W) {
    // The result may overwrite any of the sources.
    uint32_t Old[4 * MaxLanes];
    size_t Words = size_t(Swap.registers()) * W.Size;
    W.forEachLane([&](unsigned ID) {
      for (unsigned N : {0, 1})
        Swap.apply(W, {Location::LDS, W.vgpr(Address)[ID] + Offsets[N]},
                   W.vgpr(Data[N]) + ID, nullptr, Old + N * Words + ID);
      for (size_t At = ID; At < 2 * Words && !W.hasFault(); At += W.Size)
        W.vgpr(Result)[At] = Old[At];
    });
  };
}

void amdgpu_run::defineLDS(Semantics &S) {
  DataFormat::forEach([&](StringRef Suffix, DataFormat Format) {
    for (bool IsLoad : {false, true}) {
      auto Define = [&](StringRef Old, StringRef New, unsigned Stride) {
        S.define((IsLoad ? "ds_read" : "ds_write") + Old + Suffix +
                     (IsLoad ? " ds_load" : " ds_store") + New + Suffix,
                 [=](Instruction &I, const GPU &) {
                   return bindTransfer(I, Format, IsLoad, Stride);
                 });
      };
      Define("_", "_", 0);
      if (Suffix == "b32" || Suffix == "b64") {
        Define("2_", "_2addr_", Format.Bytes);
        Define("2st64_", "_2addr_stride64_", 64 * Format.Bytes);
      }
    }
  });
  AtomicOperation::forEach([&](StringRef Suffix, const AtomicOperation &Op) {
    auto [Name, Type] = Suffix.rsplit('_');
    S.define("ds_" + Suffix + " ds_" + Name + "_rtn_" + Type,
             [=](Instruction &I, const GPU &) { return bindAtomic(I, Op); });
    if (Name != "storexchg")
      return;
    auto DefineTwo = [&, Type = Type](StringRef Old, StringRef New,
                                      unsigned Elements) {
      S.define("ds_wrxchg" + Old + "_rtn_" + Type + " ds_storexchg" + New +
                   "_rtn_" + Type,
               [=](Instruction &I, const GPU &) {
                 return bindExchangeTwo(I, Op, Elements * Op.Type.Bits / 8);
               });
    };
    DefineTwo("2", "_2addr", 1);
    DefineTwo("2st64", "_2addr_stride64", 64);
  });
}
