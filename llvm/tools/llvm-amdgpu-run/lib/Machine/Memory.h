//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The global memory of a device.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_AMDGPU_RUN_MACHINE_MEMORY_H
#define LLVM_TOOLS_LLVM_AMDGPU_RUN_MACHINE_MEMORY_H

#include "llvm/Support/Error.h"
#include <atomic>
#include <cstdint>
#include <deque>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

namespace llvm::amdgpu_run {

/// What memory and registers hold before they are written.
inline constexpr uint8_t FillByte = 0xa5;
inline constexpr uint32_t FillWord = FillByte * 0x01010101u;

/// Where the scratch of a workgroup's waves lies, and how far apart.
inline constexpr uint64_t ScratchBase = 0xf000'0000'0000;
inline constexpr uint64_t ScratchStride = 1 << 26;

/// The largest allocation, in bytes.
inline constexpr uint64_t MaxAllocation = 1 << 30;

/// Only the contents and IsFreed change once an allocation has been made.
struct Allocation {
  std::string Name;
  uint64_t Address = 0;
  std::vector<uint8_t> Bytes;
  /// The bytes before this offset are read-only.
  uint64_t WritableFrom = 0;
  /// Whether a Memory::Owner frees it.
  bool IsOwned = false;
  std::atomic<bool> IsFreed = false;
};

/// Allocations that lie too far apart for a 32-bit offset to lead from one into
/// another. Any thread may allocate and free, also while kernels run.
class Memory {
public:
  struct Releaser {
    Memory *From;
    void operator()(Allocation *A) const;
  };
  /// Frees an allocation when it goes out of scope.
  using Owner = std::unique_ptr<Allocation, Releaser>;

  static constexpr uint64_t ReadOnly = UINT64_MAX;

  /// Adds a writable allocation and gives its address. An address is used again
  /// only when there is no new one, and then the one that was freed first.
  Expected<uint64_t> allocate(std::string Name, std::vector<uint8_t> Bytes);
  /// Frees what allocate() gave.
  Error free(uint64_t Address);

  /// Adds an allocation that free() refuses.
  Expected<Owner> allocateOwned(std::string Name, std::vector<uint8_t> Bytes,
                                uint64_t WritableFrom);

  /// Gives the allocation that \p Address is in or near, if any. One that was
  /// freed before has no bytes; one that is freed later keeps them for as long
  /// as the pointer lives.
  std::shared_ptr<Allocation> nearest(uint64_t Address) const;

private:
  friend class MemoryView;

  static constexpr unsigned SpacingLog2 = 36;
  /// Addresses stay below scratch, and so fit in a buffer descriptor.
  static constexpr uint64_t MaxSlots = (ScratchBase >> SpacingLog2) - 1;

  static uint64_t slotOf(uint64_t Address) {
    return (((Address >> (SpacingLog2 - 1)) + 1) >> 1) - 1;
  }
  Expected<std::shared_ptr<Allocation>> add(std::string Name,
                                            std::vector<uint8_t> Bytes,
                                            uint64_t WritableFrom,
                                            bool IsOwned);
  /// The caller holds the lock.
  void retire(uint64_t Slot);

  mutable std::mutex Lock;
  std::vector<std::shared_ptr<Allocation>> Slots;
  /// The oldest is first.
  std::deque<uint64_t> FreedSlots;
};

/// One thread's way into memory. It takes the lock only for an allocation that
/// it has not seen, and keeps the bytes of those that it has seen, so that
/// another thread cannot free them in the middle of an access.
class MemoryView {
public:
  explicit MemoryView(const Memory &Global) : Global(Global) {}

  /// As Memory::nearest. The result is valid until the next call.
  Allocation *nearest(uint64_t Address) {
    uint64_t Slot = Memory::slotOf(Address);
    if (Slot < Seen.size() && Seen[Slot] && !Seen[Slot]->IsFreed)
      return Seen[Slot].get();
    return lookUp(Address);
  }

private:
  Allocation *lookUp(uint64_t Address);

  const Memory &Global;
  std::vector<std::shared_ptr<Allocation>> Seen;
};

} // namespace llvm::amdgpu_run

#endif // LLVM_TOOLS_LLVM_AMDGPU_RUN_MACHINE_MEMORY_H
