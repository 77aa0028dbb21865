//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The formulas, from AMD's ISA guides and its matrix instruction calculator.
///
//===----------------------------------------------------------------------===//

#include "Matrix/Layout.h"
#include "llvm/Support/MathExtras.h"

using namespace llvm;
using namespace llvm::amdgpu_run;

std::optional<MatrixName> MatrixName::parse(StringRef Mnemonic) {
  MatrixName Name;
  auto [Family, Rest] = Mnemonic.drop_front(2).split('_');
  Name.IsWMMA = Family == "wmma" || Family == "swmmac";
  Name.IsSparse = Family == "smfmac" || Family == "swmmac";
  Name.IsScaled =
      Rest.consume_front("scale_") || Rest.consume_front("scale16_");
  std::tie(Name.Result, Rest) = Rest.split('_');
  if ((!Name.IsWMMA && !Name.IsSparse && Family != "mfma") ||
      Rest.consumeInteger(10, Name.M) || !Rest.consume_front("x") ||
      Rest.consumeInteger(10, Name.N) || !Rest.consume_front("x") ||
      Rest.consumeInteger(10, Name.K))
    return std::nullopt;
  for (StringRef Blocks : {"_2b", "_4b", "_16b"})
    Rest.consume_front(Blocks);
  Rest.consume_back("_1k");
  Name.Inputs = Rest.ltrim('_');
  return Name;
}

static Place at(unsigned Lane, unsigned Bit) {
  return {uint16_t(Lane), uint16_t(Bit)};
}

/// \p Length is the number of stored values in a row of A or a column of B.
Place MatrixLayout::input(unsigned Block, unsigned X, unsigned K,
                          unsigned Length, unsigned Width) const {
  bool IsMixed = Name.Inputs == "f8f6f4";
  if (!Name.IsWMMA) {
    unsigned Groups = 64 / (Name.M * Blocks);
    unsigned Run = IsMixed && Width == 8 ? 16 : Length / Groups;
    // Each half of the registers of gfx950's longer sparse forms is one B.
    if (Name.IsSparse && Run * Width == 256)
      Run /= 2;
    return at(X + Name.M * (Block + Blocks * (K / Run % Groups)),
              Width * (K / (Run * Groups) * Run + K % Run));
  }
  if (Target.Generation == 11)
    return at(X, Width * K);
  unsigned PerLane = Length * Width / 2;
  unsigned Run = std::min(PerLane, 64u) / Width;
  if (Target.IsGFX125)
    Run = IsMixed ? (Width == 8 ? 16 : 32) : Width == 32 ? 2 : 8;
  Place P = at(X + 16 * (K / Run % 2), Width * (K / (2 * Run) * Run + K % Run));
  if (Target.WaveSize == 64 && PerLane >= 64)
    return at(P.Lane + 32 * (P.Bit / (PerLane / 2)), P.Bit % (PerLane / 2));
  return P;
}

Place MatrixLayout::a(unsigned Block, unsigned X, unsigned K,
                      unsigned Width) const {
  return input(Block, X, K, Name.K >> Name.IsSparse, Width);
}

Place MatrixLayout::b(unsigned Block, unsigned X, unsigned K,
                      unsigned Width) const {
  if (!Name.IsWMMA || !Name.IsSparse)
    return input(Block, X, K, Name.K, Width);
  if (Width == 4 && Name.K == 32 && Target.WaveSize == 64)
    return at(X + 16 * (K / 16) + 32 * (K / 8 % 2), Width * (K % 8));
  // Four values of B lie in the lane that has the two of A for them.
  Place Pair = a(Block, X, K / 4 * 2, Width);
  return at(Pair.Lane, 2 * Pair.Bit + Width * (K % 4));
}

Place MatrixLayout::d(unsigned Block, unsigned Row, unsigned Column,
                      unsigned Width) const {
  if (Name.IsWMMA) {
    unsigned Rows = Target.WaveSize / 16;
    if (Target.Generation == 11)
      return at(Column + 16 * (Row % Rows), 32 * (Row / Rows));
    if (Target.WaveSize == 32)
      return at(Column + 16 * (Row / 8), Width * (Row % 8));
    return at(Column + 16 * (Row / 8) + 32 * (Row / 4 % 2), Width * (Row % 4));
  }
  if (Width == 64 && Name.M == 4)
    return at(16 * Row + 4 * Block + Column, 0);
  // Runs of rows go across the lanes first, and then along the registers.
  unsigned Run = Width == 64 ? 1 : 4;
  unsigned BlocksAcross = divideCeil(64 * Run, Name.M * Name.N);
  unsigned RunsAcross = 64 / (BlocksAcross * Name.N);
  unsigned RunsAlong = Name.M / (Run * RunsAcross);
  return at(Column + Name.N * (Row / Run % RunsAcross +
                               RunsAcross * (Block % BlocksAcross)),
            Width * (Row % Run + Run * (Row / (Run * RunsAcross) +
                                        RunsAlong * (Block / BlocksAcross))));
}
