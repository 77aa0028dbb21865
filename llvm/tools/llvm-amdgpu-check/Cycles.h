//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// An estimate of the time that a function takes. No GPU has confirmed it; use
/// it to compare two compilations of one source.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_AMDGPU_CHECK_CYCLES_H
#define LLVM_TOOLS_LLVM_AMDGPU_CHECK_CYCLES_H

#include "Flow.h"

namespace llvm::amdgpu_check {

/// In shader clocks. Each loop counts as eight rounds, and each block once.
struct Estimate {
  /// For one wave alone, with all its stalls.
  double Latency = 0;
  /// For which one wave keeps the busiest unit.
  double Busy = 0;
  /// How many waves fit on a SIMD, by their registers.
  unsigned Waves = 1;

  /// The time for each wave, when the others fill its stalls.
  double cycles() const { return std::max(Latency / Waves, Busy); }
};

Estimate estimateCycles(const Routine &R);

} // namespace llvm::amdgpu_check

#endif // LLVM_TOOLS_LLVM_AMDGPU_CHECK_CYCLES_H
