//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Each conversion is handed to the host's snprintf, with an argument of the
/// type that it names.
///
//===----------------------------------------------------------------------===//

#include "Machine/Printf.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/bit.h"
#include "llvm/Support/MathExtras.h"
#include <cstdio>

using namespace llvm;

static uint64_t takeWord(ArrayRef<uint64_t> &Words) {
  return Words.empty() ? 0 : Words.consume_front();
}

/// A string lies in the words themselves, with its NUL and padding.
static StringRef takeString(ArrayRef<uint64_t> &Words) {
  StringRef All(reinterpret_cast<const char *>(Words.data()), 8 * Words.size());
  StringRef Text = All.split('\0').first;
  Words = Words.drop_front(std::min(Text.size() / 8 + 1, Words.size()));
  return Text;
}

template <typename T>
static std::string convert(const std::string &Specification, T Value) {
  int Size = std::snprintf(nullptr, 0, Specification.c_str(), Value);
  std::string Text(std::max(Size, 0), '\0');
  std::snprintf(Text.data(), Text.size() + 1, Specification.c_str(), Value);
  return Text;
}

/// Takes what follows a "%" from \p Format.
static std::string takeConversion(StringRef &Format,
                                  ArrayRef<uint64_t> &Words) {
  std::string Specification = "%";
  while (!Format.empty() && StringRef("-+ #0123456789.*").contains(Format[0])) {
    Specification += Format[0] == '*' ? itostr(int32_t(takeWord(Words)))
                                      : Format.take_front().str();
    Format = Format.drop_front();
  }
  // A negative precision is no precision.
  Specification = StringRef(Specification).split(".-").first;
  StringRef Length = Format.take_front(Format.find_first_not_of("hljztL"));
  char Kind = Format.size() > Length.size() ? Format[Length.size()] : '%';
  Format = Format.substr(Length.size() + 1);

  unsigned Bits = Length.empty()   ? 32
                  : Length == "h"  ? 16
                  : Length == "hh" ? 8
                                   : 64;
  if (Kind == 'd' || Kind == 'i')
    return convert<long long>(Specification + "lld",
                              SignExtend64(takeWord(Words), Bits));
  if (StringRef("ouxX").contains(Kind))
    return convert<unsigned long long>(Specification + "ll" + Kind,
                                       takeWord(Words) & maxUIntN(Bits));
  if (StringRef("aAeEfFgG").contains(Kind))
    return convert(Specification + Kind, bit_cast<double>(takeWord(Words)));
  if (Kind == 'c')
    return convert(Specification + Kind, int(takeWord(Words)));
  if (Kind == 's')
    return convert(Specification + Kind, takeString(Words).str().c_str());
  if (Kind == 'p')
    return convert(Specification + Kind, bit_cast<void *>(takeWord(Words)));
  if (Kind == 'n')
    takeWord(Words);
  return Kind == '%' ? "%" : "";
}

std::string amdgpu_run::formatPrintf(ArrayRef<uint64_t> Words) {
  std::string Text;
  for (StringRef Format = takeString(Words); !Format.empty();) {
    StringRef Plain = Format.take_front(Format.find('%'));
    Text += Plain;
    Format = Format.drop_front(Plain.size());
    if (Format.consume_front("%"))
      Text += takeConversion(Format, Words);
  }
  return Text;
}
