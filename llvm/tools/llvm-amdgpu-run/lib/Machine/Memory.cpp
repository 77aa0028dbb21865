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
#include "llvm/ADT/Twine.h"

using namespace llvm;
using namespace llvm::amdgpu_run;

Expected<std::shared_ptr<Allocation>> Memory::add(std::string Name,
                                                  std::vector<uint8_t> Bytes,
                                                  uint64_t WritableFrom,
                                                  bool IsOwned) {
  if (Bytes.size() > MaxAllocation)
    return createStringError(Name + " has more than " + Twine(MaxAllocation) +
                             " bytes");
  std::lock_guard<std::mutex> Guard(Lock);
  uint64_t Slot = Slots.size();
  if (Slot < MaxSlots) {
    Slots.emplace_back();
  } else if (!FreedSlots.empty()) {
    Slot = FreedSlots.front();
    FreedSlots.pop_front();
  } else {
    return createStringError("no address is left for " + Name + ": there are " +
                             Twine(MaxSlots) + " allocations");
  }

  auto A = std::make_shared<Allocation>();
  A->Name = std::move(Name);
  A->Address = (Slot + 1) << SpacingLog2;
  A->Bytes = std::move(Bytes);
  A->WritableFrom = WritableFrom;
  A->IsOwned = IsOwned;
  Slots[Slot] = A;
  return A;
}

Expected<uint64_t> Memory::allocate(std::string Name,
                                    std::vector<uint8_t> Bytes) {
  Expected<std::shared_ptr<Allocation>> A = add(
      std::move(Name), std::move(Bytes), /*WritableFrom=*/0, /*IsOwned=*/false);
  if (!A)
    return A.takeError();
  return (*A)->Address;
}

Expected<Memory::Owner> Memory::allocateOwned(std::string Name,
                                              std::vector<uint8_t> Bytes,
                                              uint64_t WritableFrom) {
  Expected<std::shared_ptr<Allocation>> A =
      add(std::move(Name), std::move(Bytes), WritableFrom, /*IsOwned=*/true);
  if (!A)
    return A.takeError();
  return Owner(A->get(), {this});
}

/// Leaves the name behind, to report a use after free.
void Memory::retire(uint64_t Slot) {
  auto Marker = std::make_shared<Allocation>();
  Marker->Name = Slots[Slot]->Name;
  Marker->Address = Slots[Slot]->Address;
  Marker->IsFreed = true;
  Slots[Slot]->IsFreed = true;
  Slots[Slot] = std::move(Marker);
  FreedSlots.push_back(Slot);
}

Error Memory::free(uint64_t Address) {
  std::lock_guard<std::mutex> Guard(Lock);
  uint64_t Slot = slotOf(Address);
  if (Slot >= Slots.size() || Slots[Slot]->Address != Address)
    return createStringError("no allocation starts at address 0x" +
                             Twine::utohexstr(Address));
  const Allocation &A = *Slots[Slot];
  if (A.IsFreed)
    return createStringError(A.Name + " is already freed");
  if (A.IsOwned)
    return createStringError(A.Name + " cannot be freed");
  retire(Slot);
  return Error::success();
}

void Memory::Releaser::operator()(Allocation *A) const {
  std::lock_guard<std::mutex> Guard(From->Lock);
  From->retire(slotOf(A->Address));
}

std::shared_ptr<Allocation> Memory::nearest(uint64_t Address) const {
  std::lock_guard<std::mutex> Guard(Lock);
  uint64_t Slot = slotOf(Address);
  return Slot < Slots.size() ? Slots[Slot] : nullptr;
}

Allocation *MemoryView::lookUp(uint64_t Address) {
  std::shared_ptr<Allocation> A = Global.nearest(Address);
  if (!A)
    return nullptr;
  uint64_t Slot = Memory::slotOf(Address);
  if (Slot >= Seen.size())
    Seen.resize(Slot + 1);
  Seen[Slot] = std::move(A);
  return Seen[Slot].get();
}
