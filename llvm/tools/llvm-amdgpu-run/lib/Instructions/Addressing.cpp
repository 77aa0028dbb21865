//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The sums, apertures and limits of vector addresses.
///
//===----------------------------------------------------------------------===//

#include "Instructions/Addressing.h"

using namespace llvm;
using namespace llvm::amdgpu_run;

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

Operand Addressing::takeTransfer(Instruction &I, unsigned Bytes, bool IsLoad) {
  Operand Data;
  if (IsLoad || Kind == Segment::Buffer) {
    Data = I.nextVector(Slot::Dst);
    takeVectorPart(I);
  } else {
    takeVectorPart(I);
    Data = I.nextVector(Slot::Src1);
  }
  takeScalarPart(I, Bytes);
  takeCachePolicy(I);
  return Data;
}

uint64_t Addressing::laneOffset(const Wave &W, const uint32_t *Lane) const {
  if (Vector.Count == 2)
    return Make_64(Lane[W.Size], Lane[0]);
  return (W.Target.IsGFX125 ? SignExtend64<32>(*Lane) : int64_t(*Lane)) * Scale;
}

Location Addressing::locate(const Wave &W, uint64_t Base, unsigned ID) const {
  uint64_t Address = Base + Offset;
  if (Kind == Segment::Scratch) {
    if (W.Target.Generation < 12 && !isUInt<32>(Address))
      W.fail(FaultKind::OutOfBounds,
             "a part of the scratch address is negative, which needs gfx12");
    return {Location::Scratch, W.pair(FlatScratch), ID, Lo_32(Address)};
  }
  if (Kind == Segment::Global)
    return {Location::Global, Address};

  // The registers alone choose the aperture.
  uint64_t Chooser = W.Target.IsGFX125 ? Address : Base;
  if (Hi_32(Chooser) == Hi_32(SharedAperture))
    return {Location::LDS, Lo_32(Address)};
  uint64_t Private = Chooser - W.pair(FlatScratchBase);
  if (W.Target.IsGFX125 && Private >> 57 == 0) {
    // Bits 56:52 name the lane.
    ID = Private >> 52;
    Private &= maskTrailingOnes<uint64_t>(52);
  }
  if (isUInt<32>(Private))
    return {Location::Scratch, W.pair(FlatScratch), ID,
            Lo_32(Private + Address - Chooser)};
  return {Location::Global, Address};
}

Location Addressing::locateInBuffer(const Wave &W,
                                    const BufferDescriptor &Buffer,
                                    uint32_t Base, const uint32_t *Lanes,
                                    unsigned ID) const {
  uint64_t Within = Offset + (HasOffset ? Lanes[HasIndex * W.Size + ID] : 0);
  // Only gfx1250 adds these two in more than 32 bits.
  if (!W.Target.IsGFX125)
    Within = Lo_32(Within);
  if (!Buffer.IsSwizzled)
    return Buffer.locate(HasIndex ? std::optional(Lanes[ID]) : std::nullopt,
                         Base + Within);
  if (HasIndex || Buffer.Base < ScratchBase)
    W.fail(FaultKind::Unsupported,
           "unsupported swizzled buffer that is not scratch");
  // The scalar offset is not swizzled, so it counts the bytes of all lanes.
  return {Location::Scratch, Buffer.Base + Base, ID, Lo_32(Within)};
}
