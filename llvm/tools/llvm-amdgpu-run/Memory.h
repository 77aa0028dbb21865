//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The address space that a dispatch sees.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_AMDGPU_RUN_MEMORY_H
#define LLVM_TOOLS_LLVM_AMDGPU_RUN_MEMORY_H

#include "llvm/ADT/ArrayRef.h"
#include <cstdint>
#include <string>
#include <vector>

namespace llvm::amdgpu_run {

/// What memory and registers hold before they are written.
inline constexpr uint8_t FillByte = 0xa5;
inline constexpr uint32_t FillWord = FillByte * 0x01010101u;

/// Where flat addresses reach LDS and scratch.
inline constexpr uint64_t SharedAperture = 0x1000'0000'0000'0000;
inline constexpr uint64_t PrivateAperture = 0x2000'0000'0000'0000;
/// Where the scratch of a workgroup's waves lies, and how far apart.
inline constexpr uint64_t ScratchBase = 0xf000'0000'0000;
inline constexpr uint64_t ScratchStride = 1 << 26;

/// The largest allocation, in bytes.
inline constexpr uint64_t MaxAllocation = 1 << 30;

/// Global memory: allocations that lie too far apart for a 32-bit offset to
/// lead from one into another.
class Memory {
public:
  struct Allocation {
    std::string Name;
    uint64_t Address;
    std::vector<uint8_t> Bytes;
    /// The bytes before this offset are read-only.
    uint64_t WritableFrom;
  };

  static constexpr uint64_t ReadOnly = UINT64_MAX;

  /// Adds an allocation and gives its address.
  uint64_t allocate(std::string Name, std::vector<uint8_t> Bytes,
                    uint64_t WritableFrom = 0) {
    uint64_t Address = (Allocations.size() + 1) << SpacingLog2;
    Allocations.push_back(
        {std::move(Name), Address, std::move(Bytes), WritableFrom});
    return Address;
  }

  /// Gives the allocation that \p Address is in or near, if any.
  Allocation *nearest(uint64_t Address) {
    uint64_t Index = (((Address >> (SpacingLog2 - 1)) + 1) >> 1) - 1;
    return Index < Allocations.size() ? &Allocations[Index] : nullptr;
  }

private:
  static constexpr unsigned SpacingLog2 = 36;
  std::vector<Allocation> Allocations;
};

} // namespace llvm::amdgpu_run

#endif // LLVM_TOOLS_LLVM_AMDGPU_RUN_MEMORY_H
