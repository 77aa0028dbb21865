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
#include "Machine/Executor.h"

namespace llvm::amdgpu_check {

enum Unit : uint8_t {
  ScalarUnit,
  VectorUnit,
  TransUnit,
  MatrixUnit,
  LocalUnit,
  MemoryUnit,
  NumUnits
};

/// In shader clocks.
struct Estimate {
  /// For one wave alone, with all its stalls.
  double Latency = 0;
  /// For which one wave keeps each unit.
  std::array<double, NumUnits> Busy = {};
  /// How many waves fit on a SIMD, by their registers.
  unsigned Waves = 1;

  double busiest() const { return *max_element(Busy); }
  /// The time for each wave, when the others fill its stalls.
  double cycles() const { return std::max(Latency / Waves, busiest()); }

  void operator+=(const Estimate &More) {
    Latency += More.Latency;
    for (auto [Own, Other] : zip(Busy, More.Busy))
      Own += Other;
  }
};

/// Each instruction counts as often as \p Executed says. Without that, each
/// loop counts as eight rounds, and each block once.
Estimate estimateCycles(const Routine &R,
                        const amdgpu_run::Profile *Executed = nullptr);

} // namespace llvm::amdgpu_check

#endif // LLVM_TOOLS_LLVM_AMDGPU_CHECK_CYCLES_H
