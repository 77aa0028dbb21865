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

#include "Instructions/Access.h"
#include "Instructions/Semantics.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace llvm::amdgpu_run;

namespace {
enum class Segment : uint8_t { Global, Flat, Scratch, Buffer };

/// The operands that say where the lanes of an instruction go.
class Addressing {
public:
  explicit Addressing(Segment Kind) : Kind(Kind) {}

  void takeVectorPart(Instruction &I) { Vector = I.next(Slot::Src0); }
  /// Takes the last operands and the modifiers of an access of \p Bytes bytes.
  void takeScalarPart(Instruction &I, unsigned Bytes);

  /// Calls \p Visit with each active lane and its location.
  template <typename VisitorTy>
  void forEachLane(Wave &W, VisitorTy Visit) const {
    const uint32_t *Lanes = Vector.isVector() ? W.vgpr(Vector) : nullptr;
    if (Kind == Segment::Buffer) {
      BufferDescriptor Buffer(W, Descriptor);
      uint32_t Base = W.read(Scalar, 32);
      for (unsigned ID : W.activeLanes())
        Visit(ID, locateInBuffer(W, Buffer, Base, Lanes, ID));
      return;
    }
    uint64_t Base = W.read(Scalar, Kind == Segment::Scratch ? 32 : 64) + Offset;
    for (unsigned ID : W.activeLanes())
      Visit(ID, locate(W, Base + (Lanes ? laneOffset(W, Lanes + ID) : 0), ID));
  }

private:
  uint64_t laneOffset(const Wave &W, const uint32_t *Lane) const;
  Location locate(const Wave &W, uint64_t Address, unsigned ID) const;
  Location locateInBuffer(const Wave &W, const BufferDescriptor &Buffer,
                          uint32_t Base, const uint32_t *Lanes,
                          unsigned ID) const;

  Segment Kind;
  Operand Vector, Scalar, Descriptor;
  int64_t Offset = 0;
  unsigned Scale = 1;
  bool HasIndex = false, HasOffset = false;
};
} // namespace

void Addressing::takeScalarPart(Instruction &I, unsigned Bytes) {
  if (Kind == Segment::Buffer) {
    Descriptor = I.next();
    HasIndex = I.takeFlag("idxen");
    HasOffset = I.takeFlag("offen");
    if ((Vector.isVector() ? Vector.Count : 0) != HasIndex + HasOffset)
      I.reject();
  }
  if (I.operandsLeft())
    Scalar = I.next().typed(U32);
  Offset = I.takeInteger("offset").value_or(0);
  if (I.takeFlag("scale_offset"))
    Scale = Bytes;
}

uint64_t Addressing::laneOffset(const Wave &W, const uint32_t *Lane) const {
  if (Vector.Count == 2)
    return Make_64(Lane[W.Size], Lane[0]);
  return (W.Target.IsGFX125 ? SignExtend64<32>(*Lane) : int64_t(*Lane)) * Scale;
}

Location Addressing::locate(const Wave &W, uint64_t Address,
                            unsigned ID) const {
  if (Kind == Segment::Scratch)
    return {Location::Scratch, W.pair(FlatScratch), ID, Lo_32(Address)};
  if (Kind == Segment::Global)
    return {Location::Global, Address};
  if (Hi_32(Address) == Hi_32(SharedAperture))
    return {Location::LDS, Lo_32(Address)};

  uint64_t Private = Address - W.pair(FlatScratchBase);
  if (W.Target.IsGFX125 && Private >> 57 == 0) {
    // Bits 56:52 name the lane.
    ID = Private >> 52;
    Private &= maskTrailingOnes<uint64_t>(52);
  }
  if (isUInt<32>(Private))
    return {Location::Scratch, W.pair(FlatScratch), ID, Lo_32(Private)};
  return {Location::Global, Address};
}

Location Addressing::locateInBuffer(const Wave &W,
                                    const BufferDescriptor &Buffer,
                                    uint32_t Base, const uint32_t *Lanes,
                                    unsigned ID) const {
  uint32_t Index = HasIndex ? Lanes[ID] : 0;
  uint32_t Within = Offset + (HasOffset ? Lanes[HasIndex * W.Size + ID] : 0);
  if (!Buffer.IsSwizzled)
    return Buffer.locate(Index, uint64_t(Base) + Within);
  if (HasIndex || Buffer.Base < ScratchBase)
    W.fail(FaultKind::Unsupported,
           "unsupported swizzled buffer that is not scratch");
  // The scalar offset is not swizzled, so it counts the bytes of all lanes.
  return {Location::Scratch, Buffer.Base + Base, ID, Within};
}

static Action bindTransfer(Instruction &I, Segment Kind, DataFormat Format,
                           bool IsLoad) {
  Addressing Address(Kind);
  Operand Data;
  if (IsLoad || Kind == Segment::Buffer) {
    Data = I.nextVector(Slot::Dst);
    Address.takeVectorPart(I);
  } else {
    Address.takeVectorPart(I);
    Data = I.nextVector(Slot::Src1);
  }
  Address.takeScalarPart(I, Format.Bytes);
  takeCachePolicy(I);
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
