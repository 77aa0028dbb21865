//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Hands out addresses and takes them back.
///
//===----------------------------------------------------------------------===//

#include "Machine/Memory.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Twine.h"
#include "llvm/Support/MathExtras.h"
#include <cstdlib>

using namespace llvm;
using namespace llvm::amdgpu_run;

static std::shared_ptr<Allocation> describe(std::string Name,
                                            MutableArrayRef<uint8_t> Bytes) {
  auto A = std::make_shared<Allocation>();
  A->Name = std::move(Name);
  A->Bytes = Bytes;
  A->Size = Bytes.size();
  return A;
}

static std::shared_ptr<Allocation> adopt(std::string Name,
                                         std::vector<uint8_t> Bytes) {
  auto Storage = std::make_shared<std::vector<uint8_t>>(std::move(Bytes));
  std::shared_ptr<Allocation> A = describe(std::move(Name), *Storage);
  A->Storage = std::move(Storage);
  return A;
}

/// Forgets what was freed in a range, unless some of it is in use.
bool Memory::makeRoom(uint64_t Address, uint64_t Size) {
  auto First = Allocations.lower_bound(Address);
  if (First != Allocations.begin() &&
      Address - std::prev(First)->first < std::prev(First)->second->Size)
    --First;
  auto End = Allocations.lower_bound(Address + std::max<uint64_t>(Size, 1));
  if (!all_of(make_range(First, End),
              [](const auto &Entry) { return Entry.second->IsFreed.load(); }))
    return false;
  Allocations.erase(First, End);
  return true;
}

std::optional<uint64_t> Memory::findRoom(uint64_t Size) {
  if (NextAddress < NearBegin)
    return std::exchange(NextAddress, NextAddress + FarSpacing);
  uint64_t Span = alignTo(Size, NearSpacing) + NearSpacing;
  for (uint64_t Tried = 0; Tried < NearEnd - NearBegin; Tried += Span) {
    if (NextAddress + Span > NearEnd)
      NextAddress = NearBegin;
    uint64_t Address = std::exchange(NextAddress, NextAddress + Span);
    if (makeRoom(Address, Span))
      return Address;
  }
  return std::nullopt;
}

Error Memory::add(const std::shared_ptr<Allocation> &A) {
  std::lock_guard<std::mutex> Guard(Lock);
  if (!A->Address) {
    A->Address = findRoom(A->Size).value_or(0);
    if (!A->Address)
      return createStringError("no address is left for " + A->Name);
  } else if (!makeRoom(A->Address, A->Size)) {
    return createStringError(A->Name + " overlaps another allocation");
  }
  Allocations[A->Address] = A;
  return Error::success();
}

Expected<uint64_t> Memory::allocate(std::string Name,
                                    std::vector<uint8_t> Bytes) {
  std::shared_ptr<Allocation> A = adopt(std::move(Name), std::move(Bytes));
  if (Error E = add(A))
    return E;
  return A->Address;
}

Expected<uint64_t> Memory::allocateZeros(std::string Name, uint64_t Size,
                                         bool ForHost, uint64_t Tag) {
  // The margins align the bytes, and keep other memory of the host away.
  constexpr uint64_t Margin = 4096;
  void *Storage =
      Size <= MaxAllocation ? std::calloc(Size + 3 * Margin, 1) : nullptr;
  if (!Storage)
    return createStringError("there is no memory for the " + Twine(Size) +
                             " bytes of " + Name);
  uintptr_t Host = reinterpret_cast<uintptr_t>(Storage);
  uint64_t Skipped = alignTo(Host + Margin, Margin) - Host;
  std::shared_ptr<Allocation> A = describe(
      std::move(Name), {static_cast<uint8_t *>(Storage) + Skipped, Size});
  A->Storage.reset(Storage, std::free);
  A->Address = ForHost ? Host + Skipped : 0;
  A->Tag = Tag;
  if (Error E = add(A))
    return E;
  return A->Address;
}

Error Memory::map(std::string Name, MutableArrayRef<uint8_t> Bytes,
                  uint64_t Tag) {
  std::shared_ptr<Allocation> A = describe(std::move(Name), Bytes);
  A->Address = reinterpret_cast<uintptr_t>(Bytes.data());
  A->Tag = Tag;
  return add(A);
}

Expected<Memory::Owner> Memory::allocateOwned(std::string Name,
                                              std::vector<uint8_t> Bytes,
                                              uint64_t WritableFrom) {
  std::shared_ptr<Allocation> A = adopt(std::move(Name), std::move(Bytes));
  A->WritableFrom = WritableFrom;
  A->IsOwned = true;
  if (Error E = add(A))
    return E;
  return Owner(A.get(), {this});
}

/// Leaves the name behind, to report a use after free.
void Memory::retire(uint64_t Address) {
  std::shared_ptr<Allocation> &A = Allocations[Address];
  std::shared_ptr<Allocation> Marker = describe(A->Name, {});
  Marker->Address = Address;
  Marker->Size = A->Size;
  Marker->IsFreed = A->IsFreed = true;
  A = std::move(Marker);
  Freed.push_back(Address);
  if (Freed.size() <= MaxFreed)
    return;
  auto Oldest = Allocations.find(Freed.front());
  if (Oldest != Allocations.end() && Oldest->second->IsFreed)
    Allocations.erase(Oldest);
  Freed.pop_front();
}

Error Memory::free(uint64_t Address) {
  std::lock_guard<std::mutex> Guard(Lock);
  auto It = Allocations.find(Address);
  if (It == Allocations.end())
    return createStringError("no allocation starts at address 0x" +
                             Twine::utohexstr(Address));
  const Allocation &A = *It->second;
  if (A.IsFreed)
    return createStringError(A.Name + " is already freed");
  if (A.IsOwned)
    return createStringError(A.Name + " cannot be freed");
  retire(Address);
  return Error::success();
}

void Memory::Releaser::operator()(Allocation *A) const {
  std::lock_guard<std::mutex> Guard(From->Lock);
  From->retire(A->Address);
}

std::shared_ptr<Allocation> Memory::nearest(uint64_t Address) const {
  std::lock_guard<std::mutex> Guard(Lock);
  uint64_t Least = isDeviceAddress(Address) ? FarSpacing / 2 : 4096;
  std::shared_ptr<Allocation> Nearest;
  auto After = Allocations.upper_bound(Address);
  if (After != Allocations.end() && After->first - Address <= Least) {
    Least = After->first - Address;
    Nearest = After->second;
  }
  if (After != Allocations.begin()) {
    const std::shared_ptr<Allocation> &Before = std::prev(After)->second;
    if (Address - Before->Address < Before->Size + Least)
      Nearest = Before;
  }
  return Nearest;
}

std::vector<std::shared_ptr<Allocation>> Memory::list() const {
  std::lock_guard<std::mutex> Guard(Lock);
  std::vector<std::shared_ptr<Allocation>> Live;
  for (const std::shared_ptr<Allocation> &A : make_second_range(Allocations))
    if (!A->IsFreed)
      Live.push_back(A);
  return Live;
}

Allocation *MemoryView::lookUp(uint64_t Address) {
  std::shared_ptr<Allocation> A = Global.nearest(Address);
  if (!A)
    return nullptr;
  Entry &E = Seen[Oldest++ % Seen.size()];
  E = {A->Address, A->Size, std::move(A)};
  return E.Found.get();
}
