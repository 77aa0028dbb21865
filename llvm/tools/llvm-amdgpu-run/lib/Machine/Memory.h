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

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include <array>
#include <atomic>
#include <deque>
#include <map>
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
inline constexpr uint64_t MaxAllocation = uint64_t(1) << 35;

/// Only the contents and IsFreed change once an allocation has been made.
struct Allocation {
  std::string Name;
  uint64_t Address = 0;
  uint64_t Size = 0;
  /// Empty in what is left after a free.
  MutableArrayRef<uint8_t> Bytes;
  /// The bytes before this offset are read-only.
  uint64_t WritableFrom = 0;
  /// For the caller's own use.
  uint64_t Tag = 0;
  /// Whether a Memory::Owner frees it.
  bool IsOwned = false;
  std::atomic<bool> IsFreed = false;
  /// Keeps the bytes, unless they are the caller's.
  std::shared_ptr<void> Storage;

  bool contains(uint64_t At, uint64_t Count = 1) const {
    return At - Address <= Bytes.size() &&
           Count <= Bytes.size() - (At - Address);
  }
  bool isVisibleToHost() const {
    return Address == reinterpret_cast<uintptr_t>(Bytes.data());
  }
};

/// Allocations with wide gaps between them, at addresses that the host does not
/// use. Any thread may allocate and free, also while kernels run.
class Memory {
public:
  struct Releaser {
    Memory *From;
    void operator()(Allocation *A) const;
  };
  /// Frees an allocation when it goes out of scope.
  using Owner = std::unique_ptr<Allocation, Releaser>;

  static constexpr uint64_t ReadOnly = UINT64_MAX;

  /// Adds a writable allocation and gives its address.
  Expected<uint64_t> allocate(std::string Name, std::vector<uint8_t> Bytes);

  /// Adds \p Size zeros. With \p ForHost, the address is also the host's.
  Expected<uint64_t> allocateZeros(std::string Name, uint64_t Size,
                                   bool ForHost = false, uint64_t Tag = 0);

  /// Lets kernels use memory of the host, at its own address.
  Error map(std::string Name, MutableArrayRef<uint8_t> Bytes, uint64_t Tag = 0);

  /// Frees what one of the three above gave.
  Error free(uint64_t Address);

  /// Adds an allocation that free() refuses.
  Expected<Owner> allocateOwned(std::string Name, std::vector<uint8_t> Bytes,
                                uint64_t WritableFrom);

  /// Gives the allocation that \p Address is in or near, if any. One that was
  /// freed before has no bytes; one that is freed later keeps them for as long
  /// as the pointer lives.
  std::shared_ptr<Allocation> nearest(uint64_t Address) const;

  /// Gives the allocations that have not been freed.
  std::vector<std::shared_ptr<Allocation>> list() const;

  /// Whether \p Address is one that only the device uses.
  static bool isDeviceAddress(uint64_t Address) {
    return Address >= FarSpacing / 2 && Address < NearEnd;
  }

private:
  /// The first allocations lie too far apart for a 32-bit offset to lead from
  /// one into another. The rest follow NearBegin, 2 MiB apart.
  static constexpr uint64_t FarSpacing = uint64_t(1) << 36;
  static constexpr uint64_t NearSpacing = 1 << 21;
  static constexpr uint64_t NearBegin = 0x4000'0000'0000;
  static constexpr uint64_t NearEnd = 0x5000'0000'0000;
  /// How many frees are remembered.
  static constexpr size_t MaxFreed = 1 << 16;

  /// Places \p A, if it has no address yet.
  Error add(const std::shared_ptr<Allocation> &A);
  /// The caller holds the lock.
  /// @{
  std::optional<uint64_t> findRoom(uint64_t Size);
  bool makeRoom(uint64_t Address, uint64_t Size);
  void retire(uint64_t Address);
  /// @}

  mutable std::mutex Lock;
  std::map<uint64_t, std::shared_ptr<Allocation>> Allocations;
  uint64_t NextAddress = FarSpacing;
  /// The oldest is first.
  std::deque<uint64_t> Freed;
};

/// One thread's way into memory. It takes the lock only for an allocation that
/// it has not seen lately, and keeps the bytes of those that it has seen, so
/// that another thread cannot free them in the middle of an access.
class MemoryView {
public:
  explicit MemoryView(const Memory &Global) : Global(Global) {}

  /// As Memory::nearest. The result is valid until the next call.
  Allocation *nearest(uint64_t Address) {
    for (const Entry &E : Seen)
      if (Address - E.Address < E.Size && !E.Found->IsFreed)
        return E.Found.get();
    return lookUp(Address);
  }

private:
  struct Entry {
    uint64_t Address = 0;
    uint64_t Size = 0;
    std::shared_ptr<Allocation> Found;
  };

  Allocation *lookUp(uint64_t Address);

  const Memory &Global;
  std::array<Entry, 16> Seen;
  unsigned Oldest = 0;
};

} // namespace llvm::amdgpu_run

#endif // LLVM_TOOLS_LLVM_AMDGPU_RUN_MACHINE_MEMORY_H
