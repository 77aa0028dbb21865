//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Floating-point formats of eight bits and fewer.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_AMDGPU_RUN_NUMERIC_SMALLFLOAT_H
#define LLVM_TOOLS_LLVM_AMDGPU_RUN_NUMERIC_SMALLFLOAT_H

#include "llvm/ADT/StringRef.h"
#include <optional>

namespace llvm::amdgpu_run {

struct SmallFloat {
  uint8_t Bits;
  uint8_t FractionBits;
  int Bias;
  /// The encoding of the largest finite value. Those above are not numbers,
  /// except that the next may be infinity.
  uint8_t Largest;
  bool HasInfinity = false;
  /// The encoding of -0 is the only NaN.
  bool HasUnsignedZero = false;

  /// \p Name is "fp8", "bf8", "fp6", "bf6" or "fp4". gfx942 has formats of its
  /// own for the first two.
  static std::optional<SmallFloat> parse(StringRef Name, bool IsGFX942);

  double decode(unsigned Raw) const;
  /// Rounds to nearest even, or with \p Truncates toward zero.
  unsigned encode(double X, bool Saturates, bool Truncates = false) const;
};

} // namespace llvm::amdgpu_run

#endif // LLVM_TOOLS_LLVM_AMDGPU_RUN_NUMERIC_SMALLFLOAT_H
