//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What the checker knows of one instruction: its kind and its registers. All
/// of it is read from the disassembler's text, and none from the backend's
/// tables.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_AMDGPU_CHECK_INSTR_H
#define LLVM_TOOLS_LLVM_AMDGPU_CHECK_INSTR_H

#include "Decode/Disassembler.h"
#include "Decode/Instruction.h"

namespace llvm::amdgpu_check {

using namespace amdgpu_run;

/// A range of registers, counted in halves. The scalar ones come first.
struct Regs {
  static constexpr unsigned FirstVector = 256;

  uint16_t Begin = 0, End = 0;
  /// The operand's position, which chooses its bank.
  Slot Position = Slot::Src0;

  static Regs scalar(unsigned Reg, unsigned Count = 1) {
    return {uint16_t(2 * Reg), uint16_t(2 * (Reg + Count))};
  }

  bool isVector() const { return Begin >= 2 * FirstVector; }
  /// The number of the first register among those of its kind.
  unsigned number() const { return Begin / 2 - (isVector() ? FirstVector : 0); }
  unsigned count() const { return (End + 1) / 2 - Begin / 2; }
  bool overlaps(Regs Other) const {
    return Begin < Other.End && Other.Begin < End;
  }
  bool operator==(Regs Other) const {
    return Begin == Other.Begin && End == Other.End;
  }
  std::string name(const GPU &Target) const;
};

inline const Regs Exec = Regs::scalar(EXEC, 2), Vcc = Regs::scalar(VCC, 2);

enum Kind : uint32_t {
  SALU = 1 << 0,
  /// Also a matrix instruction.
  VALU = 1 << 1,
  SMEM = 1 << 2,
  /// Global, scratch, flat, buffer or image.
  VMEM = 1 << 3,
  LDS = 1 << 4,
  Export = 1 << 5,
  Flat = 1 << 6,
  Store = 1 << 7,
  Atomic = 1 << 8,
  /// A load whose data goes straight to LDS.
  ToLDS = 1 << 9,
  Trans = 1 << 10,
  Dot = 1 << 11,
  MFMA = 1 << 12,
  WMMA = 1 << 13,
  DPP = 1 << 14,
  Dual = 1 << 15,
  /// A carry or a lane mask is its last source.
  ReadsMask = 1 << 16,
  Wait = 1 << 17,
  Branch = 1 << 18,
  Call = 1 << 19,
  Return = 1 << 20,
  /// Control does not go on to the next instruction.
  Stops = 1 << 21,
  Unknown = 1 << 22,
};

struct Instr {
  /// In the file; in an object, in its section.
  uint64_t Address = 0;
  unsigned Size = 0;
  uint32_t Kinds = 0;
  /// The 16-bit field of a scalar instruction's encoding.
  uint16_t Immediate = 0;
  /// How many of the uses are the first half's, in a dual-issue pair.
  uint8_t FirstUses = 0;
  std::string Text;
  /// In the order of the operands. Those that the text does not show come last.
  SmallVector<Regs, 2> Defs;
  SmallVector<Regs, 4> Uses;

  Instr(uint64_t Address, Disassembly Read, const GPU &Target);

  StringRef name() const { return StringRef(Text).take_front(NameSize); }
  bool is(uint32_t AnyOf) const { return Kinds & AnyOf; }
  bool starts(StringRef Prefix) const { return name().starts_with(Prefix); }
  bool has(StringRef Part) const { return StringRef(Text).contains(Part); }

  bool reads(Regs R) const {
    return any_of(Uses, [&](Regs Use) { return Use.overlaps(R); });
  }
  bool writes(Regs R) const {
    return any_of(Defs, [&](Regs Def) { return Def.overlaps(R); });
  }
  /// Gives the registers of a source, which are none for a constant.
  Regs source(Slot Position) const;
  /// Gives the value of "Key:N" or "Key(N)".
  std::optional<unsigned> field(StringRef Key) const;
  /// How many wait states it stands for.
  unsigned states() const {
    return name() == "s_nop" ? (Immediate & 15) + 1 : 1;
  }

private:
  void addALU(Instruction &I, const GPU &Target);
  void addMemory(Instruction &I);
  void add(const Operand &Op, Slot Position, bool IsDef);

  uint8_t NameSize = 0;
};

/// Whether \p Second reads a vector, or a scalar, result of \p First.
/// @{
bool readsVectorOf(const Instr &First, const Instr &Second);
bool readsScalarOf(const Instr &First, const Instr &Second);
/// @}

/// The fields of s_waitcnt_depctr, which gfx12 calls s_wait_alu.
enum DependencyField : uint16_t {
  VaVdst = 0xf000,
  VaSdst = 0x0e00,
  VmVsrc = 0x001c,
  VaVcc = 0x0002,
  SaSdst = 0x0001
};

inline bool drains(const Instr &I, DependencyField Field) {
  return I.is(Wait) && !(I.Immediate & Field) &&
         (I.name() == "s_waitcnt_depctr" || I.name() == "s_wait_alu");
}

} // namespace llvm::amdgpu_check

#endif // LLVM_TOOLS_LLVM_AMDGPU_CHECK_INSTR_H
