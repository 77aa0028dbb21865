//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Commas, semicolons, spaces and line ends all separate numbers.
///
//===----------------------------------------------------------------------===//

#include "Values.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;
using namespace llvm::amdgpu_run;

static std::optional<uint64_t> parseFloat(StringRef Text, DataType Type) {
  APFloat Value(Type.Kind == DataType::BFloat ? APFloat::BFloat()
                : Type.Bits == 16             ? APFloat::IEEEhalf()
                : Type.Bits == 32             ? APFloat::IEEEsingle()
                                              : APFloat::IEEEdouble());
  if (Text.ends_with("infinity"))
    Text = Text.drop_back(strlen("inity"));
  std::optional<APFloat::opStatus> Status = expectedToOptional(
      Value.convertFromString(Text, RoundingMode::NearestTiesToEven));
  if (!Status || *Status & APFloat::opOverflow)
    return std::nullopt;
  return Value.bitcastToAPInt().getZExtValue();
}

static std::optional<uint64_t> parseNumber(StringRef Text, DataType Type) {
  if (!Text.starts_with("+-"))
    Text.consume_front("+");
  if (Type.isFloat())
    return parseFloat(Text, Type);
  bool Signed = Type.Kind == DataType::Signed;
  bool Negative = Signed && Text.consume_front("-");
  bool Hex = Text.consume_front("0x");
  uint64_t Value, Max = Type.mask();
  // Hexadecimal may spell any bit pattern.
  if (Negative || (Signed && !Hex))
    Max = Type.signBit() - !Negative;
  if (Text.getAsInteger(Hex ? 16 : 10, Value) || Value > Max)
    return std::nullopt;
  return Negative ? -Value : Value;
}

static Error parseLine(StringRef Line, DataType Type, StringRef TypeName,
                       std::vector<uint64_t> &Values) {
  if (Line.contains(',') && (Line.contains(';') || Line.trim().contains('\t')))
    return createStringError("commas are mixed with another separator; write "
                             "fractions with a point");
  Line = Line.rtrim(",; \t");
  for (StringRef Field : split(Line, Line.contains(';') ? ';' : ',')) {
    SmallVector<StringRef> Words;
    SplitString(Field, Words);
    if (Words.empty() && !Line.empty())
      return createStringError("a value is missing between two separators");
    for (StringRef Word : Words) {
      std::optional<uint64_t> Value = parseNumber(Word.trim('"').lower(), Type);
      if (!Value)
        return createStringError("'" + Word + "' is not a value of type " +
                                 TypeName);
      Values.push_back(*Value);
    }
  }
  return Error::success();
}

static Error parseFile(StringRef Name, DataType Type, StringRef TypeName,
                       std::vector<uint64_t> &Values) {
  ErrorOr<std::unique_ptr<MemoryBuffer>> File = MemoryBuffer::getFile(Name);
  if (!File)
    return createFileError(Name, File.getError());
  StringRef Text = (*File)->getBuffer();
  if (Text.contains('\0'))
    return createStringError("'" + Name + "' is not text in UTF-8");
  Text.consume_front("\xef\xbb\xbf");
  SmallVector<StringRef> Lines;
  Text.split(Lines, Text.contains('\n') ? '\n' : '\r');
  for (auto [N, Line] : enumerate(Lines))
    if (Error E = parseLine(Line.trim(), Type, TypeName, Values))
      return createFileError(Name, N + 1, std::move(E));
  return Error::success();
}

Expected<std::vector<uint64_t>>
amdgpu_run::parseValues(StringRef Text, DataType Type, StringRef TypeName) {
  std::vector<uint64_t> Values;
  if (Error E = Text.consume_front("@")
                    ? parseFile(Text, Type, TypeName, Values)
                    : parseLine(Text, Type, TypeName, Values))
    return E;
  if (Values.empty())
    return createStringError("'" + Text + "' has no values");
  return Values;
}
