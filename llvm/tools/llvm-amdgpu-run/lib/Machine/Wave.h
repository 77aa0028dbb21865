//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The state of a wave, and of what it shares with its workgroup.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_AMDGPU_RUN_MACHINE_WAVE_H
#define LLVM_TOOLS_LLVM_AMDGPU_RUN_MACHINE_WAVE_H

#include "Decode/GPU.h"
#include "Decode/Instruction.h"
#include "Decode/Registers.h"
#include "Machine/Fault.h"
#include "Machine/Memory.h"
#include "Machine/Races.h"
#include "llvm/ADT/Twine.h"
#include <array>

namespace llvm::amdgpu_run {

inline constexpr unsigned MaxLanes = 64;

/// Bit positions in the MODE register.
enum ModeField : uint8_t {
  ModeRound = 0,
  ModeDenorm = 4,
  ModeDX10Clamp = 8,
  ModeIEEE = 9,
  ModeBanks = 12,
  ModeFP16Overflow = 23,
  ModeGPRIndex = 27
};

/// The set bits of a lane mask, as a range.
class Lanes {
public:
  explicit Lanes(uint64_t Mask) : Mask(Mask) {}
  Lanes begin() const { return *this; }
  Lanes end() const { return Lanes(0); }
  unsigned operator*() const { return countr_zero(Mask); }
  void operator++() { Mask &= Mask - 1; }
  bool operator!=(Lanes Other) const { return Mask != Other.Mask; }

private:
  uint64_t Mask;
};

/// What the waves of one workgroup have in common.
struct Workgroup {
  const GPU &Target;
  MemoryView &Global;
  /// How often the workgroups of the launch have reached the barrier of all.
  std::atomic<uint64_t> &GridArrivals;
  Dimensions ID;
  /// In work-items. The last workgroup of a row may be smaller than the others.
  Dimensions Size;
  std::vector<uint8_t> LDS;
  /// Bytes of scratch for each lane.
  uint32_t ScratchSize;
  RegisterCounts Registers;
  /// Whether to report code that breaks the conventions for VGPR banks.
  bool CheckBanks;
  std::unique_ptr<RaceChecker> Races;

  unsigned items() const { return Size[0] * Size[1] * Size[2]; }
  Dimensions workItem(unsigned WaveIndex, unsigned Lane) const {
    unsigned N = WaveIndex * Target.WaveSize + Lane;
    return {N % Size[0], N / Size[0] % Size[1], N / Size[0] / Size[1]};
  }

  /// Is set by whatever could end another wave's wait, or its own.
  bool MadeProgress = false;

  unsigned LiveWaves = 0;
  /// How many live waves have signalled the barrier since it last completed.
  unsigned Arrived = 0;
  uint64_t BarriersCompleted = 0;
};

class Wave {
public:
  Wave(Workgroup &Group, unsigned Index);

  Workgroup &Group;
  const GPU &Target;
  /// The wave's number in its workgroup.
  const unsigned Index;
  const unsigned Size;

  /// The address of the instruction being executed, and of the one to follow.
  uint64_t PC = 0;
  uint64_t NextPC = 0;
  /// How many instructions have been started.
  uint64_t Steps = 0;
  /// The step that follows the latest write to MODE by s_setreg.
  uint64_t StepAfterSetreg = 0;
  uint32_t Mode = 0;
  uint32_t TrapStatus = 0;
  bool SCC = true;
  bool Ended = false;
  /// The wave's turn ends after this instruction.
  mutable bool Yields = false;
  /// It has yielded because it waits for something.
  bool Sleeps = false;
  /// What Workgroup::GridArrivals must reach; zero if the wave is not waiting.
  uint64_t GridTicket = 0;
  /// The lane whose access to memory is being made, or MaxLanes.
  unsigned CurrentLane = MaxLanes;
  /// The earlier instruction of a race.
  uint64_t OtherPC = 0;
  std::array<uint32_t, NumScalarRegisters> SGPRs;

  /// \name Faults
  /// The first fault is recorded, and stops the launch when the instruction
  /// ends. Until then a bad register stands for a good one and all memory is
  /// out of reach, so that the instruction has no further effect outside the
  /// wave.
  /// @{
  struct RecordedFault {
    FaultKind Kind;
    std::string Cause;
    /// MaxLanes if the fault is the whole wave's.
    unsigned Lane;
  };
  void fail(FaultKind Kind, const Twine &Cause) const;
  bool hasFault() const { return FirstFault.has_value(); }
  const RecordedFault &firstFault() const { return *FirstFault; }
  /// @}

  /// \name Scalar operands
  /// @{
  uint64_t read(const Operand &Op, unsigned Bits) const;
  void write(const Operand &Op, unsigned Bits, uint64_t Value);
  uint64_t pair(unsigned Reg) const {
    return Make_64(SGPRs[Reg + 1], SGPRs[Reg]);
  }
  void setPair(unsigned Reg, uint64_t Value) {
    SGPRs[Reg] = Lo_32(Value);
    SGPRs[Reg + 1] = Hi_32(Value);
  }
  uint64_t laneMask(unsigned Reg) const {
    return Size == 64 ? pair(Reg) : SGPRs[Reg];
  }
  uint64_t exec() const { return laneMask(EXEC); }
  Lanes activeLanes() const { return Lanes(exec()); }
  /// Calls \p Visit with each active lane, which gets the blame for a fault.
  template <typename VisitorTy> void forEachLane(VisitorTy Visit) {
    for (unsigned ID : activeLanes())
      Visit(CurrentLane = ID);
    CurrentLane = MaxLanes;
  }
  /// @}

  /// \name Vector operands
  /// Each gives the lanes of one register; the next register's follow them.
  /// @{
  uint32_t *vgpr(uint64_t Reg, unsigned Count = 1) {
    return hasVGPRs(Reg, Count) ? &VGPRs[Reg * Size] : failOnVGPR(Reg + Count);
  }
  /// For a register that the instruction names, while all banks are 0. The
  /// executor has checked that it exists.
  uint32_t *namedVGPR(unsigned Reg) { return &VGPRs[size_t(Reg) * Size]; }
  /// Applies the operand's bank and \p Offset.
  uint32_t *vgpr(const Operand &Op, uint64_t Offset = 0) {
    return vgpr(Op.Reg + bankOf(Op) + Offset, Op.Count);
  }
  /// Also applies the indirect indexing that only ALU instructions have.
  uint32_t *aluVGPR(const Operand &Op);
  /// @}

  /// \name MODE
  /// @{
  bool modeBit(ModeField Bit) const { return Mode >> Bit & 1; }
  void setModeField(unsigned Offset, unsigned Width, uint32_t Value);
  /// The banks, in the order of s_set_vgpr_msb.
  uint8_t banks() const { return rotr<uint8_t>(Mode >> ModeBanks, 2); }
  FloatMode floatMode(DataType Type) const;
  bool isIEEE() const { return Target.Generation < 12 && modeBit(ModeIEEE); }
  /// @}

  /// \name The workgroup barrier
  /// @{
  void signalBarrier();
  void waitForBarrier() {
    ++BarriersAwaited;
    Yields |= !canRun();
  }
  uint64_t barriersPassed() const { return BarriersAwaited; }
  void sleep() { Yields = Sleeps = true; }
  bool canRun() const {
    return !Ended && BarriersAwaited <= Group.BarriersCompleted;
  }
  void end();
  /// @}

  /// \name Memory
  /// Each gives the place of \p Bytes bytes, or null if the wave has a
  /// fault, from this access or an earlier one. Other threads share global
  /// memory: see SharedBytes.h.
  /// @{
  uint8_t *global(uint64_t Address, unsigned Bytes, bool IsWrite) {
    // An allocation that is freed has no bytes.
    Allocation *A = Group.Global.nearest(Address);
    Group.MadeProgress |= IsWrite;
    if (A && Address >= A->Address && !hasFault()) {
      uint64_t Offset = Address - A->Address;
      if (Offset + Bytes <= A->Bytes.size() &&
          (!IsWrite || Offset >= A->WritableFrom))
        return &A->Bytes[Offset];
    }
    if (!hasFault())
      failOnGlobal(A, Address, Bytes, IsWrite);
    return nullptr;
  }
  /// A write may give its \p Data, as one that changes nothing cannot race.
  uint8_t *lds(uint32_t Address, unsigned Bytes, AccessKind Kind,
               const uint8_t *Data = nullptr);
  /// Scratch interleaves the lanes' dwords from \p Base on, so the bytes must
  /// lie in one dword.
  uint8_t *scratch(uint64_t Base, unsigned Lane, uint32_t Offset,
                   unsigned Bytes) {
    uint64_t Start = Base - scratchBase();
    uint64_t At = Start + (uint64_t(Offset / 4) * Size + Lane) * 4 + Offset % 4;
    if (At < Scratch.size() && At + Bytes <= Scratch.size() && !hasFault())
      return &Scratch[At];
    return growScratch(Start, Offset, At, Bytes);
  }
  uint64_t scratchBase() const { return ScratchBase + Index * ScratchStride; }
  /// The part of scratch that has been touched so far.
  MutableArrayRef<uint8_t> touchedScratch() { return Scratch; }
  /// @}

private:
  unsigned scalarIndex(const Operand &Op, unsigned Bits) const;
  bool hasVGPRs(uint64_t Reg, unsigned Count) const {
    const RegisterCounts &Has = Group.Registers;
    return Reg + Count <= Has.VGPRs ||
           (Reg >= FirstAGPR && Reg + Count <= FirstAGPR + Has.AGPRs);
  }
  /// The first register of the operand's bank.
  uint64_t bankOf(const Operand &Op) const {
    return Target.IsGFX125 ? (banks() >> 2 * unsigned(Op.Position) & 3) * 256
                           : 0;
  }
  uint32_t *failOnVGPR(uint64_t End);
  /// Makes room for \p Bytes bytes at \p At, if they are in bounds.
  uint8_t *growScratch(uint64_t Start, uint32_t Offset, uint64_t At,
                       unsigned Bytes);
  /// Records why an access in or near \p A is refused.
  void failOnGlobal(const Allocation *A, uint64_t Address, unsigned Bytes,
                    bool IsWrite) const;
  void completeBarrierIfFull();

  /// Mutable, because reading an operand can fail.
  mutable std::optional<RecordedFault> FirstFault;
  /// Aligned for the host's vector instructions.
  struct alignas(64) Lanes32 {
    uint32_t Words[32];
  };
  std::unique_ptr<Lanes32[]> VGPRStorage;
  uint32_t *VGPRs;
  /// Stands for registers that do not exist.
  std::vector<uint32_t> NoVGPRs;
  /// This grows as it is touched.
  std::vector<uint8_t> Scratch;
  /// The barrier that this wave signalled last, counting from one.
  uint64_t BarrierSignalled = 0;
  uint64_t BarriersAwaited = 0;
};

/// The shader clock, as if each instruction of \p W had taken four cycles.
inline uint64_t readClock(Wave &W) {
  W.Group.MadeProgress = true;
  return 4 * W.Steps;
}

} // namespace llvm::amdgpu_run

#endif // LLVM_TOOLS_LLVM_AMDGPU_RUN_MACHINE_WAVE_H
