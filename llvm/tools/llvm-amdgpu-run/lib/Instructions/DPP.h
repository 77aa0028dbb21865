//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Data-parallel primitives: the first source comes from another lane.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_AMDGPU_RUN_INSTRUCTIONS_DPP_H
#define LLVM_TOOLS_LLVM_AMDGPU_RUN_INSTRUCTIONS_DPP_H

#include "Machine/Wave.h"

namespace llvm::amdgpu_run {

class DPP {
public:
  /// Takes the DPP modifiers of \p I, if it has any.
  static std::optional<DPP> take(Instruction &I);

  /// Reads a register, or a pair if there is \p High, through the shuffle.
  /// Clears the lanes of \p Enabled that must not be written.
  void gather(const Wave &W, const uint32_t *Low, const uint32_t *High,
              MutableArrayRef<uint64_t> Values, uint64_t &Enabled) const;

private:
  bool takePattern(Instruction &I);

  /// The lane that each lane reads, or a negative number if there is none.
  std::array<int8_t, MaxLanes> From;
  /// The lanes that the row and bank masks leave.
  uint64_t Writable = 0;
  /// Whether a lane without a source reads zero, rather than being disabled.
  bool ReadZero = false;
  bool FetchInactive = false;
};

} // namespace llvm::amdgpu_run

#endif // LLVM_TOOLS_LLVM_AMDGPU_RUN_INSTRUCTIONS_DPP_H
