//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Global, flat, scratch and buffer instructions.
///
//===----------------------------------------------------------------------===//

#include "Instructions/Addressing.h"
#include "Instructions/Semantics.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace llvm::amdgpu_run;

static Action bindTransfer(Instruction &I, Segment Kind, DataFormat Format,
                           bool IsLoad) {
  if (IsLoad && I.takeFlag("lds"))
    return bindLoadToLDS(I, Kind, Format);
  Addressing Address(Kind);
  Operand Data = Address.takeTransfer(I, Format.Bytes, IsLoad);
  if (Data.Count != Format.registers())
    I.reject();
  return [=](Wave &W) {
    uint32_t *Lanes = W.vgpr(Data);
    Address.forEachLane(W, [&](unsigned ID, const Location &At) {
      if (IsLoad)
        Format.load(W, At, Lanes + ID);
      else
        Format.store(W, At, Lanes + ID);
    });
  };
}

static Action bindAtomic(Instruction &I, Segment Kind,
                         const AtomicOperation &Op) {
  Addressing Address(Kind);
  Operand Data, Result;
  bool Returns = takeCachePolicy(I);
  if (Kind == Segment::Buffer) {
    Data = I.nextVector(Slot::Dst);
    Result = Returns ? Data : Operand();
    Address.takeVectorPart(I);
  } else {
    if (count_if(I.Operands, std::mem_fn(&Operand::isVector)) == 3)
      Result = I.nextVector(Slot::Dst);
    Address.takeVectorPart(I);
    Data = I.nextVector(Slot::Src1);
  }
  Address.takeScalarPart(I, 4 * Op.registers());
  return [=](Wave &W) {
    const uint32_t *In = W.vgpr(Data);
    const uint32_t *Extra =
        Op.HasExtra ? In + size_t(Op.registers()) * W.Size : In;
    uint32_t *Out = Result.isVector() ? W.vgpr(Result) : nullptr;
    Address.forEachLane(W, [&](unsigned ID, const Location &At) {
      Op.apply(W, At, In + ID, Extra + ID, Out ? Out + ID : nullptr);
    });
  };
}

static void defineSegment(Semantics &S, StringRef Prefix, Segment Kind) {
  DataFormat::forEach([&](StringRef Suffix, DataFormat Format) {
    for (bool IsLoad : {false, true})
      S.define(Prefix + (IsLoad ? "_load_" : "_store_") + Suffix,
               [=](Instruction &I, const GPU &) {
                 return bindTransfer(I, Kind, Format, IsLoad);
               });
  });
  AtomicOperation::forEach([&](StringRef Suffix, const AtomicOperation &Op) {
    S.define(Prefix + "_atomic_" + Suffix, [=](Instruction &I, const GPU &) {
      return bindAtomic(I, Kind, Op);
    });
  });
}

void amdgpu_run::defineVectorMemory(Semantics &S) {
  defineSegment(S, "global", Segment::Global);
  defineSegment(S, "flat", Segment::Flat);
  defineSegment(S, "scratch", Segment::Scratch);
  defineSegment(S, "buffer", Segment::Buffer);
}
