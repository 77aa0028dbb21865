//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Access to bytes that launches on other threads may access at the same time.
/// A GPU's atomic loads and stores are ordinary instructions, so every aligned
/// access of up to eight bytes is atomic on the host.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_AMDGPU_RUN_MACHINE_SHAREDBYTES_H
#define LLVM_TOOLS_LLVM_AMDGPU_RUN_MACHINE_SHAREDBYTES_H

#include "llvm/Support/Endian.h"
#include <atomic>
#include <cstdint>
#include <cstring>

namespace llvm::amdgpu_run {

namespace detail {
template <typename T> std::atomic<T> &atomicAt(uint8_t *Place) {
  static_assert(sizeof(std::atomic<T>) == sizeof(T) &&
                std::atomic<T>::is_always_lock_free);
  return *reinterpret_cast<std::atomic<T> *>(Place);
}

/// Divides \p Bytes bytes at \p Place into the widest aligned integers. Calls
/// \p Visit with each of them and its offset.
template <typename VisitorTy>
void forEachAtomic(uint8_t *Place, unsigned Bytes, VisitorTy Visit) {
  uintptr_t Layout = reinterpret_cast<uintptr_t>(Place) | Bytes;
  // Most accesses are one dword, which needs no loop.
  if (Bytes == 4 && Layout % 4 == 0)
    return Visit(atomicAt<uint32_t>(Place), 0);
  auto VisitAs = [&](auto Unit) {
    for (unsigned Done = 0; Done != Bytes; Done += sizeof(Unit))
      Visit(atomicAt<decltype(Unit)>(Place + Done), Done);
  };
  if (Layout % 8 == 4)
    VisitAs(uint32_t());
  else if (Layout % 8 == 0)
    VisitAs(uint64_t());
  else if (Layout % 2 == 0)
    VisitAs(uint16_t());
  else
    VisitAs(uint8_t());
}
} // namespace detail

inline void loadShared(uint8_t *To, uint8_t *Place, unsigned Bytes) {
  detail::forEachAtomic(Place, Bytes, [&](auto &Shared, unsigned Offset) {
    auto Value = Shared.load(std::memory_order_acquire);
    std::memcpy(To + Offset, &Value, sizeof(Value));
  });
}

inline void storeShared(uint8_t *Place, const uint8_t *From, unsigned Bytes) {
  detail::forEachAtomic(Place, Bytes, [&](auto &Shared, unsigned Offset) {
    decltype(Shared.load()) Value;
    std::memcpy(&Value, From + Offset, sizeof(Value));
    Shared.store(Value, std::memory_order_release);
  });
}

/// Replaces the aligned little-endian integer at \p Place by what \p Update
/// makes of it, in one step. Gives the old value.
template <typename T, typename UpdateTy>
T updateShared(uint8_t *Place, UpdateTy Update) {
  auto Little = [](T Value) {
    return support::endian::byte_swap(Value, endianness::little);
  };
  std::atomic<T> &Shared = detail::atomicAt<T>(Place);
  T Old = Shared.load();
  while (!Shared.compare_exchange_weak(Old, Little(Update(Little(Old)))))
    ;
  return Little(Old);
}

} // namespace llvm::amdgpu_run

#endif // LLVM_TOOLS_LLVM_AMDGPU_RUN_MACHINE_SHAREDBYTES_H
