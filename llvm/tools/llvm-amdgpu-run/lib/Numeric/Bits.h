//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Bit operations that the scalar and the vector ALU share.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_AMDGPU_RUN_NUMERIC_BITS_H
#define LLVM_TOOLS_LLVM_AMDGPU_RUN_NUMERIC_BITS_H

#include "llvm/ADT/bit.h"
#include "llvm/Support/MathExtras.h"
#include <algorithm>

namespace llvm::amdgpu_run {

/// The number of zeros above the highest one in \p Bits bits, or -1.
inline int findFirstHigh(uint64_t Value, unsigned Bits) {
  return Value ? int(Bits) - bit_width(Value) : -1;
}

/// As findFirstHigh, for the first bit that differs from the sign.
inline int findFirstHighSigned(int64_t Value, unsigned Bits) {
  return findFirstHigh(Value < 0 ? ~Value : Value, Bits);
}

/// The position of the lowest one, or -1.
inline int findFirstLow(uint64_t Value) {
  return Value ? countr_zero(Value) : -1;
}

inline uint64_t extractUnsigned(uint64_t Value, unsigned Offset,
                                unsigned Width) {
  return Value >> Offset & maskTrailingOnes<uint64_t>(std::min(Width, 64u));
}

inline int64_t extractSigned(int64_t Value, unsigned Offset, unsigned Width) {
  return SignExtend64(Value >> Offset, std::min(Width, 64u));
}

} // namespace llvm::amdgpu_run

#endif // LLVM_TOOLS_LLVM_AMDGPU_RUN_NUMERIC_BITS_H
