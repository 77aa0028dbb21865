//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// How global, flat, scratch and buffer instructions find the place of each
/// lane.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_AMDGPU_RUN_INSTRUCTIONS_ADDRESSING_H
#define LLVM_TOOLS_LLVM_AMDGPU_RUN_INSTRUCTIONS_ADDRESSING_H

#include "Instructions/Access.h"
#include "Machine/Program.h"

namespace llvm::amdgpu_run {

enum class Segment : uint8_t { Global, Flat, Scratch, Buffer };

/// The operands that say where the lanes of an instruction go.
struct Addressing {
  explicit Addressing(Segment Kind) : Kind(Kind) {}

  void takeVectorPart(Instruction &I) { Vector = I.next(Slot::Src0); }

  /// Takes the last operands and the modifiers of an access of \p Bytes bytes.
  void takeScalarPart(Instruction &I, unsigned Bytes);

  /// Takes all operands of a load or store, and gives its data.
  Operand takeTransfer(Instruction &I, unsigned Bytes, bool IsLoad);

  /// Calls \p Visit with each active lane and its location.
  template <typename VisitorTy>
  void forEachLane(Wave &W, VisitorTy Visit) const {
    const uint32_t *Lanes = Vector.isVector() ? W.vgpr(Vector) : nullptr;
    if (Kind == Segment::Buffer) {
      BufferDescriptor Buffer(W, Descriptor);
      uint32_t Base = W.read(Scalar, 32);
      W.forEachLane([&](unsigned ID) {
        Visit(ID, locateInBuffer(W, Buffer, Base, Lanes, ID));
      });
      return;
    }
    uint64_t Base = W.read(Scalar, Kind == Segment::Scratch ? 32 : 64);
    W.forEachLane([&](unsigned ID) {
      Visit(ID, locate(W, Base + (Lanes ? laneOffset(W, Lanes + ID) : 0), ID));
    });
  }

  Segment Kind;
  Operand Vector, Scalar, Descriptor;
  int64_t Offset = 0;
  unsigned Scale = 1;
  bool HasIndex = false, HasOffset = false;

private:
  uint64_t laneOffset(const Wave &W, const uint32_t *Lane) const;
  /// \p Base is the sum of the registers.
  Location locate(const Wave &W, uint64_t Base, unsigned ID) const;
  Location locateInBuffer(const Wave &W, const BufferDescriptor &Buffer,
                          uint32_t Base, const uint32_t *Lanes,
                          unsigned ID) const;
};

/// Binds a load whose data goes to LDS, at M0 and each lane's place.
Action bindLoadToLDS(Instruction &I, Segment Kind, DataFormat Format);

} // namespace llvm::amdgpu_run

#endif // LLVM_TOOLS_LLVM_AMDGPU_RUN_INSTRUCTIONS_ADDRESSING_H
