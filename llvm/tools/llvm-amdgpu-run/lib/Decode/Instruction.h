//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// An instruction in the ISA's own terms: mnemonic, operands and modifiers.
/// These are read from the disassembler's text, which is the same for every
/// encoding of an instruction and needs none of the backend's tables.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_AMDGPU_RUN_DECODE_INSTRUCTION_H
#define LLVM_TOOLS_LLVM_AMDGPU_RUN_DECODE_INSTRUCTION_H

#include "Numeric/Numeric.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include <optional>

namespace llvm::amdgpu_run {

/// Indices of the named scalar registers, which follow s0 to s105.
enum ScalarRegister : uint16_t {
  VCC = 106,
  TTMP0 = 108,
  M0 = 124,
  EXEC = 126,
  FlatScratch = 128,
  XnackMask = 130,
  FlatScratchBase = 132,
  NumScalarRegisters = 134
};

/// The index of a0. No GPU has both AGPRs and more than 256 VGPRs.
inline constexpr unsigned FirstAGPR = 256;

/// The operand positions that have their own VGPR bank and index enable.
enum class Slot : uint8_t { Src0, Src1, Src2, Dst };

struct Operand {
  enum KindTy : uint8_t {
    /// "off" or "null": reads as zero and ignores writes.
    None,
    Scalar,
    Vector,
    SCC,
    /// A constant with all its 64 bits in Value.
    Integer,
    /// A 32-bit literal, whose extension depends on the operand's type.
    Literal,
    /// An inline floating-point constant; Value holds a double.
    Real
  };
  KindTy Kind = None;
  Slot Position = Slot::Src0;
  /// The first register, and how many there are.
  uint16_t Reg = 0;
  uint16_t Count = 1;
  bool Neg = false;
  bool Abs = false;
  bool Sext = false;
  /// One half of a VGPR, and whether it is the upper one.
  bool IsHalf = false;
  bool High = false;
  /// M0 is added to the register number.
  bool Relative = false;
  uint64_t Value = 0;

  static Operand scalar(unsigned Reg) {
    Operand Op;
    Op.Kind = Scalar;
    Op.Reg = Reg;
    return Op;
  }

  bool isVector() const { return Kind == Vector; }
  bool isConstant() const { return Kind >= Integer; }

  /// Gives \p Size of the registers, from the one at \p First.
  Operand part(unsigned First, unsigned Size = 1) const {
    Operand Result = *this;
    Result.Reg += First;
    Result.Count = Size;
    return Result;
  }

  /// Turns a constant into the bits that an operand of type \p Type reads.
  Operand typed(DataType Type) const;
};

/// Giving an instruction its meaning takes its operands and modifiers one by
/// one. If any is missing or left over, the instruction was not understood.
class Instruction {
public:
  /// \p Text must outlive the instruction.
  Instruction(StringRef Text, uint32_t FirstWord);

  bool IsSDWA = false;
  /// The mnemonic without the suffix that names its encoding.
  StringRef Name;
  uint32_t FirstWord;
  SmallVector<Operand, 5> Operands;

  unsigned operandsLeft() const { return Operands.size() - NextOperand; }
  Operand next(Slot Position = Slot::Src0);
  /// As next(), for an operand that must be vector registers.
  Operand nextVector(Slot Position);

  /// Takes "Key:Value" or "Key", and gives the value.
  std::optional<StringRef> take(StringRef Key);
  bool takeFlag(StringRef Key) { return take(Key).has_value(); }
  std::optional<int64_t> takeInteger(StringRef Key);
  /// Takes "Key:[A,B,...]". The result is empty if there is none.
  SmallVector<uint8_t, 8> takeList(StringRef Key);
  /// Takes "Key:[A,B,...]" as a mask with A in bit 0.
  unsigned takeMask(StringRef Key, unsigned Default = 0);
  /// Takes all that is left, for an instruction that needs none of it.
  void takeRest();

  /// The modifiers that have not been taken.
  ArrayRef<StringRef> modifiers() const { return Modifiers; }

  /// Marks the instruction as not understood.
  void reject() { Rejected = true; }
  bool isUnderstood() const {
    return !Rejected && !operandsLeft() && Modifiers.empty();
  }

private:
  SmallVector<StringRef, 4> Modifiers;
  unsigned NextOperand = 0;
  bool Rejected = false;
};

} // namespace llvm::amdgpu_run

#endif // LLVM_TOOLS_LLVM_AMDGPU_RUN_DECODE_INSTRUCTION_H
