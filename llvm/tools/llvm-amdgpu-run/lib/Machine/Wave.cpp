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

#include "Machine/Wave.h"

using namespace llvm;
using namespace llvm::amdgpu_run;

Wave::Wave(Workgroup &Group, unsigned Index)
    : Group(Group), Target(Group.Target), Index(Index), Size(Target.WaveSize) {
  const RegisterCounts &Has = Group.Registers;
  size_t End = Has.AGPRs ? FirstAGPR + Has.AGPRs : Has.VGPRs;
  VGPRStorage.reset(new Lanes32[End * Size / 32]);
  VGPRs = VGPRStorage[0].Words;
  std::fill_n(VGPRs, Has.VGPRs * Size, FillWord);
  if (Has.AGPRs)
    std::fill_n(namedVGPR(FirstAGPR), Has.AGPRs * Size, FillWord);
  SGPRs.fill(FillWord);
  ++Group.LiveWaves;
}

void Wave::fail(FaultKind Kind, const Twine &Cause) const {
  if (!FirstFault)
    FirstFault = {Kind, Cause.str(), CurrentLane};
  Yields = true;
}

/// Is apart from its caller, which is on the path of every scalar operand.
LLVM_ATTRIBUTE_NOINLINE static void failOnSGPR(const Wave &W, uint64_t Reg) {
  W.fail(FaultKind::BadOperand,
         "SGPR index " + Twine(Reg) + " is out of bounds");
}

unsigned Wave::scalarIndex(const Operand &Op, unsigned Bits) const {
  uint64_t Reg = Op.Reg + uint64_t(Op.Relative ? SGPRs[M0] : 0);
  if (LLVM_LIKELY(Reg + (Bits > 32) < (Op.Relative ? VCC : NumScalarRegisters)))
    return Reg;
  failOnSGPR(*this, Reg);
  return 0;
}

uint64_t Wave::read(const Operand &Op, unsigned Bits) const {
  if (Op.Kind == Operand::Scalar) {
    // A read at an index out of range gives s0, which correct code does not
    // use.
    bool IsOutOfRange =
        Op.Relative && Op.Reg + uint64_t(SGPRs[M0]) + (Bits > 32) >= VCC;
    unsigned Reg = IsOutOfRange ? 0 : scalarIndex(Op, Bits);
    return Bits > 32 ? pair(Reg) : SGPRs[Reg];
  }
  if (Op.isVector())
    fail(FaultKind::BadOperand, "a scalar operand is a VGPR");
  uint64_t Value = Op.Kind == Operand::SCC ? SCC : Op.Value;
  return Bits > 32 ? Value : Lo_32(Value);
}

void Wave::write(const Operand &Op, unsigned Bits, uint64_t Value) {
  if (Op.Kind == Operand::None)
    return;
  if (Op.Kind != Operand::Scalar)
    return fail(FaultKind::BadOperand,
                "the destination is not a scalar register");
  if (Bits > 32)
    setPair(scalarIndex(Op, Bits), Value);
  else
    SGPRs[scalarIndex(Op, Bits)] = Value;
}

uint32_t *Wave::failOnVGPR(uint64_t End) {
  constexpr size_t WidestOperand = 32;
  fail(FaultKind::BadOperand,
       "VGPR index " + Twine(End - 1) + " is out of bounds");
  NoVGPRs.resize(WidestOperand * Size);
  return NoVGPRs.data();
}

uint32_t *Wave::aluVGPR(const Operand &Op) {
  uint64_t Offset = Op.Relative ? SGPRs[M0] : 0;
  // M0 holds an index, and from bit 12 the positions that it applies to.
  if (!Op.Relative && Target.Generation == 9 && modeBit(ModeGPRIndex) &&
      (SGPRs[M0] >> (12 + unsigned(Op.Position)) & 1))
    Offset = SGPRs[M0] & 0xff;
  // A read at an index out of range gives v0, which correct code does not use.
  if (Offset && Op.Position != Slot::Dst &&
      !hasVGPRs(Op.Reg + bankOf(Op) + Offset, Op.Count))
    return vgpr(0, Op.Count);
  return vgpr(Op, Offset);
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
  if (Group.Races)
    Group.Races->signalBarrier(*this);
  BarrierSignalled = Group.BarriersCompleted + 1;
  ++Group.Arrived;
  completeBarrierIfFull();
}

void Wave::end() {
  Ended = Yields = Group.MadeProgress = true;
  if (Group.Races)
    Group.Races->end(*this);
  --Group.LiveWaves;
  if (BarrierSignalled > Group.BarriersCompleted)
    --Group.Arrived;
  completeBarrierIfFull();
}

void Wave::failOnGlobal(const Allocation *A, uint64_t Address, unsigned Bytes,
                        bool IsWrite) const {
  std::string Access =
      ((IsWrite ? "write of " : "read of ") + Twine(Bytes) + " bytes at ")
          .str();
  if (!A)
    return fail(Address < 4096 ? FaultKind::NullAccess : FaultKind::OutOfBounds,
                "out-of-bounds " + Access + "address 0x" +
                    Twine::utohexstr(Address));
  int64_t Offset = Address - A->Address;
  std::string Place = ("offset " + Twine(Offset) + " of " + A->Name).str();
  if (A->IsFreed)
    return fail(FaultKind::UseAfterFree, "use after free: " + Access + Place);
  if (Offset < 0 || uint64_t(Offset) + Bytes > A->Bytes.size())
    return fail(FaultKind::OutOfBounds, "out-of-bounds " + Access + Place +
                                            " (" + Twine(A->Bytes.size()) +
                                            " bytes)");
  fail(FaultKind::WriteToReadOnly, "write to read-only memory at " + Place);
}

uint8_t *Wave::lds(uint32_t Address, unsigned Bytes, AccessKind Kind,
                   const uint8_t *Data) {
  if (uint64_t(Address) + Bytes > Group.LDS.size())
    fail(FaultKind::OutOfBounds, "out-of-bounds access of " + Twine(Bytes) +
                                     " bytes at offset " + Twine(Address) +
                                     " of LDS (" + Twine(Group.LDS.size()) +
                                     " bytes)");
  else if (Group.Races &&
           !(Data && std::equal(Data, Data + Bytes, &Group.LDS[Address])))
    Group.Races->access(*this, Address, Bytes, Kind);
  return hasFault() ? nullptr : &Group.LDS[Address];
}

uint8_t *Wave::growScratch(uint64_t Start, uint32_t Offset, uint64_t At,
                           unsigned Bytes) {
  uint64_t Limit = uint64_t(Group.ScratchSize) * Size;
  if (Start + scratchBase() == Make_64(FillWord, FillWord))
    fail(FaultKind::OutOfBounds,
         "access to scratch, which has not been enabled or set up");
  if (At >= Limit || At + Bytes > Limit)
    fail(FaultKind::OutOfBounds,
         "out-of-bounds access at offset " +
             Twine(int64_t(Start) / Size + Offset) + " of scratch (" +
             Twine(Group.ScratchSize) + " bytes per lane)");
  if (hasFault())
    return nullptr;
  Scratch.resize(std::min(alignTo(At + Bytes, 4096), Limit), FillByte);
  return &Scratch[At];
}
