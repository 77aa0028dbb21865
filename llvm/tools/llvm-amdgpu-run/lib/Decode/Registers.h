//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// How many registers an instruction needs, and how many a kernel has.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_AMDGPU_RUN_DECODE_REGISTERS_H
#define LLVM_TOOLS_LLVM_AMDGPU_RUN_DECODE_REGISTERS_H

#include "CodeObject/CodeObject.h"
#include "Decode/GPU.h"

namespace llvm::amdgpu_run {

struct RegisterCounts {
  uint16_t VGPRs = 0;
  uint16_t AGPRs = 0;
  uint16_t SGPRs = 0;

  /// What the descriptor of \p K gives each wave.
  static RegisterCounts of(const Kernel &K, const GPU &Target);
  /// One past the last register of each kind that \p Text names.
  static RegisterCounts of(StringRef Text);

  /// For a comparison of all three in one step.
  uint64_t packed() const {
    return VGPRs | uint64_t(AGPRs) << 16 | uint64_t(SGPRs) << 32;
  }
  static bool fit(uint64_t Needed, uint64_t Available) {
    constexpr uint64_t Borrows = 0x8000'8000'8000;
    return (((Available | Borrows) - Needed) & Borrows) == Borrows;
  }

  /// Names the register of these that lies beyond \p Available.
  std::string describeExcess(const RegisterCounts &Available) const;
};

} // namespace llvm::amdgpu_run

#endif // LLVM_TOOLS_LLVM_AMDGPU_RUN_DECODE_REGISTERS_H
