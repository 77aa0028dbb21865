//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The OCP formats, and gfx942's.
///
//===----------------------------------------------------------------------===//

#include "Numeric/SmallFloat.h"
#include <cmath>
#include <limits>

using namespace llvm;
using namespace llvm::amdgpu_run;

std::optional<SmallFloat> SmallFloat::parse(StringRef Name, bool IsGFX942) {
  if (Name == "fp8")
    return IsGFX942 ? SmallFloat{8, 3, 8, 0x7f, false, true}
                    : SmallFloat{8, 3, 7, 0x7e};
  if (Name == "bf8")
    return IsGFX942 ? SmallFloat{8, 2, 16, 0x7f, false, true}
                    : SmallFloat{8, 2, 15, 0x7b, true};
  if (Name == "fp6")
    return SmallFloat{6, 3, 1, 0x1f};
  if (Name == "bf6")
    return SmallFloat{6, 2, 3, 0x1f};
  if (Name == "fp4")
    return SmallFloat{4, 1, 1, 0x7};
  return std::nullopt;
}

double SmallFloat::decode(unsigned Raw) const {
  unsigned Sign = 1u << (Bits - 1), Magnitude = Raw & (Sign - 1);
  int Exponent = Magnitude >> FractionBits;
  double X = std::ldexp(Magnitude - (std::max(Exponent - 1, 0) << FractionBits),
                        std::max(Exponent, 1) - Bias - FractionBits);
  if (HasInfinity && Magnitude == Largest + 1u)
    X = std::numeric_limits<double>::infinity();
  else if (Magnitude > Largest || (HasUnsignedZero && Raw == Sign))
    X = std::numeric_limits<double>::quiet_NaN();
  return Raw & Sign ? -X : X;
}

unsigned SmallFloat::encode(double X, bool Saturates, bool Truncates) const {
  unsigned SignBit = 1u << (Bits - 1), Sign = std::signbit(X) ? SignBit : 0;
  // A format without a NaN gives its largest value for one.
  unsigned NaN = HasUnsignedZero ? SignBit : Sign | (SignBit - 1);
  unsigned Infinity = HasInfinity ? Sign | (Largest + 1) : NaN;
  if (!std::isfinite(X))
    return std::isnan(X) ? NaN : Infinity;
  int Exponent = X == 0 ? 1 : std::max(std::ilogb(X) + Bias, 1);
  double Steps = std::ldexp(std::abs(X), Bias + FractionBits - Exponent);
  unsigned Magnitude = unsigned(Truncates ? Steps : std::nearbyint(Steps)) +
                       ((Exponent - 1) << FractionBits);
  if (Magnitude > Largest)
    return Saturates ? Sign | Largest : Infinity;
  return Magnitude || !HasUnsignedZero ? Sign | Magnitude : 0;
}
