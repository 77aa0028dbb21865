//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Access to a wave's registers and memory.
///
//===----------------------------------------------------------------------===//

#include "Wave.h"
#include "llvm/Support/ErrorHandling.h"

using namespace llvm;
using namespace llvm::amdgpu_run;

Wave::Wave(Workgroup &Group, unsigned Index)
    : Group(Group), Target(Group.Target), Index(Index), Size(Target.WaveSize) {
  VGPRs.reserve(size_t(maxVGPRs()) * Size);
  SGPRs.fill(FillWord);
  ++Group.LiveWaves;
}

void Wave::fail(const Twine &Message) const {
  Group.OnFault(*this, Message);
  llvm_unreachable("the fault handler returned");
}

unsigned Wave::scalarIndex(const Operand &Op, unsigned Bits) const {
  uint64_t Reg = Op.Reg + uint64_t(Op.Relative ? SGPRs[M0] : 0);
  if (Reg + (Bits > 32) >= (Op.Relative ? VCC : NumScalarRegisters))
    fail("SGPR index " + Twine(Reg) + " is out of bounds");
  return Reg;
}

uint64_t Wave::read(const Operand &Op, unsigned Bits) const {
  if (Op.Kind == Operand::Scalar) {
    unsigned Reg = scalarIndex(Op, Bits);
    return Bits > 32 ? pair(Reg) : SGPRs[Reg];
  }
  if (Op.isVector())
    fail("a scalar operand is a VGPR");
  uint64_t Value = Op.Kind == Operand::SCC ? SCC : Op.Value;
  return Bits > 32 ? Value : Lo_32(Value);
}

void Wave::write(const Operand &Op, unsigned Bits, uint64_t Value) {
  if (Op.Kind == Operand::None)
    return;
  if (Op.Kind != Operand::Scalar)
    fail("the destination is not a scalar register");
  if (Bits > 32)
    setPair(scalarIndex(Op, Bits), Value);
  else
    SGPRs[scalarIndex(Op, Bits)] = Value;
}

void Wave::growVGPRs(uint64_t Count) {
  if (Count > maxVGPRs())
    fail("VGPR index " + Twine(Count - 1) + " is out of bounds");
  VGPRs.resize(Count * Size, FillWord);
}

uint32_t *Wave::aluVGPR(const Operand &Op) {
  if (Op.Relative)
    return vgpr(Op, SGPRs[M0]);
  // M0 holds an index, and from bit 12 the positions that it applies to.
  if (Target.Generation == 9 && modeBit(ModeGPRIndex) &&
      (SGPRs[M0] >> (12 + unsigned(Op.Position)) & 1))
    return vgpr(Op, SGPRs[M0] & 0xff);
  return vgpr(Op);
}

void Wave::setModeField(unsigned Offset, unsigned Width, uint32_t Value) {
  uint32_t Mask = maskTrailingOnes<uint32_t>(Width) << Offset;
  Mode = (Mode & ~Mask) | (Value << Offset & Mask);
}

FloatMode Wave::floatMode(DataType Type) const {
  static constexpr RoundingMode Roundings[] = {
      RoundingMode::NearestTiesToEven, RoundingMode::TowardPositive,
      RoundingMode::TowardNegative, RoundingMode::TowardZero};
  if (Type.Kind != DataType::Float)
    return {Type};
  // Each field has two bits for f32, then two for f16 and f64.
  uint32_t Fields = Mode >> (Type.Bits == 32 ? 0 : 2);
  return {Type, Roundings[Fields >> ModeRound & 3], !(Fields >> ModeDenorm & 1),
          !(Fields >> ModeDenorm & 2),
          Type.Bits == 16 && modeBit(ModeFP16Overflow)};
}

void Wave::completeBarrierIfFull() {
  if (Group.Arrived && Group.Arrived >= Group.LiveWaves) {
    Group.Arrived = 0;
    ++Group.BarriersCompleted;
  }
}

void Wave::signalBarrier() {
  BarrierSignalled = Group.BarriersCompleted + 1;
  ++Group.Arrived;
  completeBarrierIfFull();
}

void Wave::end() {
  Ended = true;
  --Group.LiveWaves;
  if (BarrierSignalled > Group.BarriersCompleted)
    --Group.Arrived;
  completeBarrierIfFull();
}

uint8_t *Wave::global(uint64_t Address, unsigned Bytes, bool IsWrite) {
  Memory::Allocation *A = Group.Global.nearest(Address);
  const char *Access = IsWrite ? "write" : "read";
  if (!A)
    fail("out-of-bounds " + Twine(Access) + " of " + Twine(Bytes) +
         " bytes at address 0x" + Twine::utohexstr(Address));
  int64_t Offset = Address - A->Address;
  if (Offset < 0 || uint64_t(Offset) + Bytes > A->Bytes.size())
    fail("out-of-bounds " + Twine(Access) + " of " + Twine(Bytes) +
         " bytes at offset " + Twine(Offset) + " of " + A->Name + " (" +
         Twine(A->Bytes.size()) + " bytes)");
  if (IsWrite && uint64_t(Offset) < A->WritableFrom)
    fail("write to read-only memory at offset " + Twine(Offset) + " of " +
         A->Name);
  return &A->Bytes[Offset];
}

uint8_t *Wave::lds(uint32_t Address, unsigned Bytes) {
  if (uint64_t(Address) + Bytes > Group.LDS.size())
    fail("out-of-bounds access of " + Twine(Bytes) + " bytes at offset " +
         Twine(Address) + " of LDS (" + Twine(Group.LDS.size()) + " bytes)");
  return &Group.LDS[Address];
}

uint8_t *Wave::scratch(uint64_t Base, unsigned Lane, uint32_t Offset,
                       unsigned Bytes) {
  uint64_t Start = Base - scratchBase();
  uint64_t At = Start + (uint64_t(Offset / 4) * Size + Lane) * 4 + Offset % 4;
  uint64_t Limit = uint64_t(Group.ScratchSize) * Size;
  if (At >= Limit || At + Bytes > Limit)
    fail("out-of-bounds access at offset " +
         Twine(int64_t(Start) / Size + Offset) + " of scratch (" +
         Twine(Group.ScratchSize) + " bytes per lane)");
  if (At + Bytes > Scratch.size())
    Scratch.resize(alignTo(At + Bytes, 4096), FillByte);
  return &Scratch[At];
}
