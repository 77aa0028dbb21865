//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Which counters each memory instruction goes through, and what each wait asks
/// for.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_AMDGPU_CHECK_COUNTERS_H
#define LLVM_TOOLS_LLVM_AMDGPU_CHECK_COUNTERS_H

#include "Instr.h"

namespace llvm::amdgpu_check {

/// As gfx12 names them. Before gfx10 stores count as loads, and before gfx12
/// samples do too, and scalar memory counts with LDS.
enum Counter : uint8_t {
  LoadCnt,
  StoreCnt,
  SampleCnt,
  BVHCnt,
  DSCnt,
  KMCnt,
  ExpCnt,
  XCnt,
  NumCounters
};

/// Operations of one queue finish in order. Those of none finish in any.
enum class Queue : uint8_t { None, Vector, Local, Exports };

struct Count {
  Counter In;
  Queue Order;
};

SmallVector<Count, 3> countsOf(const Instr &I, const GPU &Target);

/// Gives the most that \p I leaves in each counter.
SmallVector<std::pair<Counter, unsigned>, 3> waitsOf(const Instr &I,
                                                     const GPU &Target);

} // namespace llvm::amdgpu_check

#endif // LLVM_TOOLS_LLVM_AMDGPU_CHECK_COUNTERS_H
