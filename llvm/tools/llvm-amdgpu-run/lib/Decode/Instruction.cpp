//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reads the disassembler's text.
///
//===----------------------------------------------------------------------===//

#include "Decode/Instruction.h"
#include "Decode/GPU.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

using namespace llvm;
using namespace llvm::amdgpu_run;

Operand Operand::typed(DataType Type) const {
  if (!isConstant())
    return *this;
  Operand Result = *this;
  Result.Kind = Integer;
  if (Kind == Real) {
    // Integer operands see a double if they are 64 bits wide, or else a float.
    DataType Format = Type.Bits == 64 ? F64 : F32;
    Result.Value = FloatMode{Type.isFloat() ? Type : Format}.encode(
        bit_cast<double>(Value));
  } else if (Kind == Literal && Type.Bits == 64) {
    if (Type.isFloat())
      Result.Value <<= 32;
    else if (Type.Kind == DataType::Signed)
      Result.Value = SignExtend64<32>(Value);
  }
  return Result;
}

/// Strips "Open...Close" from around \p Text.
static bool unwrap(StringRef &Text, StringRef Open, StringRef Close) {
  StringRef Inner = Text;
  if (!Inner.consume_front(Open) || !Inner.consume_back(Close))
    return false;
  Text = Inner;
  return true;
}

static bool parseConstant(StringRef Text, Operand &Op) {
  Op.Count = 1;
  bool Wide = unwrap(Text, "lit64(", ")");
  unwrap(Text, "lit(", ")");
  Op.Kind = Operand::Integer;
  if (!Text.getAsInteger(0, Op.Value)) {
    if (!Wide && isUInt<32>(Op.Value) && Text.starts_with("0x"))
      Op.Kind = Operand::Literal;
    return true;
  }
  if (int64_t Negative; !Text.getAsInteger(0, Negative)) {
    Op.Value = Negative;
    return true;
  }
  if (double Real; Text.contains('.') && !Text.getAsDouble(Real)) {
    Op.Kind = Operand::Real;
    Op.Value = bit_cast<uint64_t>(Real);
    return true;
  }
  Op.Value = StringSwitch<uint64_t>(Text)
                 .Case("src_shared_base", SharedAperture)
                 .Case("src_shared_limit", SharedAperture | UINT32_MAX)
                 .Case("src_private_base", PrivateAperture)
                 .Case("src_private_limit", PrivateAperture | UINT32_MAX)
                 .Default(0);
  return Op.Value;
}

static bool parseNamedRegister(StringRef Text, Operand &Op) {
  if (Text == "off" || Text == "null" || Text == "src_scc") {
    Op.Kind = Text == "src_scc" ? Operand::SCC : Operand::None;
    return true;
  }
  bool High = Text.consume_back("_hi");
  Op.Count = High || Text.consume_back("_lo") || Text == "m0" ? 1 : 2;
  unsigned Reg = StringSwitch<unsigned>(Text)
                     .Case("vcc", VCC)
                     .Case("m0", M0)
                     .Case("exec", EXEC)
                     .Case("flat_scratch", FlatScratch)
                     .Case("xnack_mask", XnackMask)
                     .Case("src_flat_scratch_base", FlatScratchBase)
                     .Default(0);
  Op.Kind = Operand::Scalar;
  Op.Reg = Reg + High;
  return Reg;
}

static bool parseNumberedRegister(StringRef Text, Operand &Op) {
  unsigned Base = 0;
  Op.Kind = Text.starts_with("v") || Text.starts_with("a") ? Operand::Vector
                                                           : Operand::Scalar;
  if (Text.consume_front("ttmp"))
    Base = TTMP0;
  else if (Text.consume_front("a"))
    Base = FirstAGPR;
  else if (!Text.consume_front("v") && !Text.consume_front("s"))
    return false;

  Op.High = Text.consume_back(".h");
  Op.IsHalf = Op.High || Text.consume_back(".l");
  StringRef Last = Text;
  if (unwrap(Text, "[", "]"))
    std::tie(Text, Last) = Text.split(':');
  unsigned From, To;
  if (Text.getAsInteger(10, From) || Last.getAsInteger(10, To))
    return false;
  Op.Reg = Base + From;
  Op.Count = To - From + 1;
  return true;
}

static std::optional<Operand> parseOperand(StringRef Text) {
  Operand Op;
  Op.Sext = unwrap(Text, "sext(", ")");
  Op.Neg = unwrap(Text, "neg(", ")") ||
           (Text.size() > 1 && !isDigit(Text[1]) && Text.consume_front("-"));
  Op.Abs = unwrap(Text, "|", "|");
  if (parseNumberedRegister(Text, Op) || parseNamedRegister(Text, Op) ||
      parseConstant(Text, Op))
    return Op;
  return std::nullopt;
}

/// Removes the first word of \p Text. Brackets keep a word together.
static StringRef takeWord(StringRef &Text) {
  Text = Text.ltrim(" \t,");
  size_t End = 0;
  for (int Depth = 0; End != Text.size(); ++End) {
    char C = Text[End];
    if (!Depth && (C == ',' || isSpace(C)))
      break;
    Depth += (C == '(' || C == '[') - (C == ')' || C == ']');
  }
  StringRef Word = Text.take_front(End);
  Text = Text.drop_front(End);
  return Word;
}

Instruction::Instruction(StringRef Text, uint32_t FirstWord)
    : FirstWord(FirstWord) {
  // The disassembler remarks on invalid operands in comments.
  Rejected = Text.contains("/*");
  Name = takeWord(Text);
  IsSDWA = Name.ends_with("_sdwa");
  for (StringRef Suffix : {"_dpp", "_sdwa", "_e32", "_e64"})
    Name.consume_back(Suffix);
  for (StringRef Word = takeWord(Text); !Word.empty(); Word = takeWord(Text)) {
    // An image instruction's flag looks like a register, but follows "dmask:".
    bool IsFlag = Word == "a16" && Name.starts_with("image_") &&
                  (!Modifiers.empty() || Name.contains("bvh"));
    if (std::optional<Operand> Op = IsFlag ? std::nullopt : parseOperand(Word))
      Operands.push_back(*Op);
    else
      Modifiers.push_back(Word);
  }
}

Operand Instruction::next(Slot Position) {
  if (!operandsLeft()) {
    reject();
    return {};
  }
  Operand Op = Operands[NextOperand++];
  Op.Position = Position;
  return Op;
}

Operand Instruction::nextVector(Slot Position) {
  Operand Op = next(Position);
  if (!Op.isVector())
    reject();
  return Op;
}

std::optional<StringRef> Instruction::take(StringRef Key) {
  auto *It = find_if(
      Modifiers, [&](StringRef Word) { return Word.split(':').first == Key; });
  if (It == Modifiers.end())
    return std::nullopt;
  StringRef Value = It->split(':').second;
  Modifiers.erase(It);
  return Value;
}

std::optional<int64_t> Instruction::takeInteger(StringRef Key) {
  std::optional<StringRef> Text = take(Key);
  if (!Text)
    return std::nullopt;
  int64_t Value = 0;
  if (Text->getAsInteger(0, Value))
    reject();
  return Value;
}

SmallVector<uint8_t, 8> Instruction::takeList(StringRef Key) {
  SmallVector<uint8_t, 8> List;
  for (char C : take(Key).value_or(""))
    if (isDigit(C))
      List.push_back(C - '0');
  return List;
}

unsigned Instruction::takeMask(StringRef Key, unsigned Default) {
  SmallVector<uint8_t, 8> List = takeList(Key);
  unsigned Mask = 0;
  for (uint8_t Bit : reverse(List))
    Mask = Mask << 1 | Bit;
  return List.empty() ? Default : Mask;
}

void Instruction::takeRest() {
  NextOperand = Operands.size();
  Modifiers.clear();
}
