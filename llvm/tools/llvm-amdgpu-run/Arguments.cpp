//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Parses arguments and prints results.
///
//===----------------------------------------------------------------------===//

#include "Arguments.h"
#include "Values.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace llvm::amdgpu_run;

static void append(std::vector<uint8_t> &Bytes, uint64_t Value, DataType Type) {
  for (unsigned Shift = 0; Shift != Type.Bits; Shift += 8)
    Bytes.push_back(Value >> Shift);
}

static Expected<DataType> parseType(StringRef Name) {
  std::optional<DataType> Type = DataType::parse(Name);
  if (!Type || (Name.starts_with("b") && !Type->isFloat()) ||
      !isPowerOf2_32(Type->Bits) || Type->Bits < (Type->isFloat() ? 16 : 8))
    return createStringError(
        "unknown type '" + Name +
        "'; use u8 to u64, i8 to i64, f16, bf16, f32 or f64");
  return *Type;
}

Expected<Argument> ArgumentList::parseField(StringRef Text) {
  bool Blank = Text.consume_front("out:");
  bool Printed = Blank || Text.consume_front("inout:");
  bool IsBuffer = Printed || Text.consume_front("in:");
  auto [TypeName, Values] = Text.split(':');
  Expected<DataType> Type = parseType(TypeName);
  if (!Type)
    return Type.takeError();
  unsigned Size = Type->Bits / 8;

  std::vector<uint8_t> Bytes;
  if (Blank) {
    constexpr uint64_t MaxBytes = 1 << 30;
    uint64_t Count;
    if (Values.getAsInteger(10, Count) || Count > MaxBytes / Size)
      return createStringError("'" + Values + "' is not a count from 0 to " +
                               Twine(MaxBytes / Size));
    Bytes.assign(Count * Size, FillByte);
  } else {
    Expected<std::vector<uint64_t>> Numbers =
        parseValues(Values, *Type, TypeName);
    if (!Numbers)
      return Numbers.takeError();
    for (uint64_t Number : *Numbers)
      append(Bytes, Number, *Type);
  }
  if (!IsBuffer)
    return Argument{Argument::Value, std::move(Bytes), Size};

  uint64_t Address;
  if (Error E = Global
                    .allocate("argument " + utostr(Arguments.size() + 1),
                              std::move(Bytes))
                    .moveInto(Address))
    return E;
  if (Printed)
    Outputs.emplace_back(Address, *Type);
  Argument Pointer{Argument::Buffer, {}, 8};
  append(Pointer.Bytes, Address, U64);
  return Pointer;
}

Expected<Argument> ArgumentList::parseStruct(StringRef Text) {
  Argument Result{Argument::Struct, {}};
  auto Align = [&](unsigned To) {
    Result.Bytes.resize(alignTo(Result.Bytes.size(), To), FillByte);
  };
  for (StringRef FieldText : split(Text, '/')) {
    Expected<Argument> Field = parseField(FieldText);
    if (!Field)
      return Field.takeError();
    Align(Field->Alignment);
    append_range(Result.Bytes, Field->Bytes);
    Result.Alignment = std::max(Result.Alignment, Field->Alignment);
  }
  Align(Result.Alignment);
  return Result;
}

static Expected<Argument> parseLDS(StringRef Text) {
  Argument Result{Argument::LDS, {}, 4};
  if (Text.getAsInteger(10, Result.LDSSize))
    return createStringError("'" + Text + "' is not a size in bytes");
  return Result;
}

Error ArgumentList::add(StringRef Text) {
  Expected<Argument> Parsed = Text.consume_front("struct:") ? parseStruct(Text)
                              : Text.consume_front("lds:")  ? parseLDS(Text)
                                                            : parseField(Text);
  if (!Parsed)
    return createStringError("argument " + Twine(Arguments.size() + 1) + ": " +
                             toString(Parsed.takeError()));
  Arguments.push_back(std::move(*Parsed));
  return Error::success();
}

/// Prints enough digits to tell a value from its neighbours in f32 or f64.
static void printFloat(raw_ostream &OS, double X, DataType Type) {
  if (std::isnan(X)) {
    OS << "nan";
    return;
  }
  if (X == std::trunc(X) && std::abs(X) < 1e17) {
    OS << format("%.0f", X);
    return;
  }
  FloatMode Mode{Type.Bits == 64 ? F64 : F32};
  char Text[32];
  for (int Digits = 1; Digits <= 17; ++Digits) {
    format("%.*g", Digits, X).snprint(Text, sizeof(Text));
    if (Mode.round(std::strtod(Text, nullptr)) == X)
      break;
  }
  OS << Text;
}

void ArgumentList::printOutputs(raw_ostream &OS) const {
  for (auto [Address, Type] : Outputs) {
    std::shared_ptr<Allocation> Buffer = Global.nearest(Address);
    ArrayRef<uint8_t> Bytes = Buffer->Bytes;
    ListSeparator Space(" ");
    for (unsigned Size = Type.Bits / 8; !Bytes.empty();
         Bytes = Bytes.drop_front(Size)) {
      uint64_t Raw = 0;
      for (uint8_t Byte : reverse(Bytes.take_front(Size)))
        Raw = Raw << 8 | Byte;
      OS << Space;
      if (Type.isFloat())
        printFloat(OS, FloatMode{Type}.decode(Raw), Type);
      else if (Type.Kind == DataType::Signed)
        OS << SignExtend64(Raw, Type.Bits);
      else
        OS << Raw;
    }
    OS << '\n';
  }
}
