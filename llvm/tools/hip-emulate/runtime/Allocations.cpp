//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Device, host and managed memory. The host cannot touch device memory, as
/// with a GPU on a card.
///
//===----------------------------------------------------------------------===//

#include "Models.h"
#include "Streams.h"
#include "llvm/Support/MathExtras.h"
#include <unistd.h>

using namespace llvm;
using namespace llvm::hip_emulate;

namespace {
/// The low half of Allocation::Tag; the flags are above it. What the runtime
/// allocates for itself has none.
enum Kind : uint8_t { Internal, OnDevice, OnHost, Managed, Registered };
} // namespace

static Kind kindOf(const Allocation &A) { return Kind(Lo_32(A.Tag)); }

static std::string nextName(StringRef Function) {
  static std::atomic<uint64_t> Count;
  return ("allocation " + Twine(++Count) + " from " + Function).str();
}

std::shared_ptr<Allocation> hip_emulate::findAllocation(const void *Pointer) {
  std::shared_ptr<Allocation> A = memory().nearest(toAddress(Pointer));
  return A && A->contains(toAddress(Pointer)) ? A : nullptr;
}

static hipError_t allocate(StringRef Function, void **Pointer, size_t Size,
                           Kind K, unsigned Flags = 0) {
  HIP_TRY(give(Pointer, nullptr));
  if (!Size)
    return hipSuccess;
  if (K == OnDevice && Size > size_t(model().GiB) << 30)
    return fail(hipErrorOutOfMemory);
  Expected<uint64_t> Address = memory().allocateZeros(
      nextName(Function), Size, /*ForHost=*/K != OnDevice, Make_64(Flags, K));
  if (!Address)
    return fail(hipErrorOutOfMemory, toString(Address.takeError()));
  return give(Pointer, toPointer(*Address));
}

static hipError_t release(StringRef Function, void *Pointer,
                          bool IsRegistered = false) {
  if (!Pointer)
    return hipSuccess;
  std::shared_ptr<Allocation> A = findAllocation(Pointer);
  if (A &&
      (kindOf(*A) == Internal || (kindOf(*A) == Registered) != IsRegistered))
    return fail(hipErrorInvalidValue, Function + " cannot free " + A->Name);
  if (Error E = memory().free(toAddress(Pointer)))
    return fail(hipErrorInvalidValue, Function + ": " + toString(std::move(E)));
  return deviceStatus();
}

hipError_t hipMalloc(void **Pointer, size_t Size) {
  return allocate("hipMalloc", Pointer, Size, OnDevice);
}

hipError_t hipExtMallocWithFlags(void **Pointer, size_t Size, unsigned Flags) {
  return allocate("hipExtMallocWithFlags", Pointer, Size, OnDevice, Flags);
}

hipError_t hipMallocManaged(void **Pointer, size_t Size, unsigned Flags) {
  return allocate("hipMallocManaged", Pointer, Size, Managed, Flags);
}

hipError_t hipHostMalloc(void **Pointer, size_t Size, unsigned Flags) {
  return allocate("hipHostMalloc", Pointer, Size, OnHost, Flags);
}

hipError_t hipHostAlloc(void **Pointer, size_t Size, unsigned Flags) {
  return hipHostMalloc(Pointer, Size, Flags);
}

hipError_t hipMallocHost(void **Pointer, size_t Size) {
  return hipHostMalloc(Pointer, Size, 0);
}
hipError_t hipMemAllocHost(void **Pointer, size_t Size) {
  return hipHostMalloc(Pointer, Size, 0);
}

hipError_t hipMallocPitch(void **Pointer, size_t *Pitch, size_t Width,
                          size_t Height) {
  HIP_TRY(give(Pitch, alignTo(Width, 256)));
  return allocate("hipMallocPitch", Pointer,
                  SaturatingMultiply(std::max(*Pitch, Width), Height),
                  OnDevice);
}

hipError_t hipMemAllocPitch(hipDeviceptr_t *Pointer, size_t *Pitch,
                            size_t Width, size_t Height, unsigned) {
  return hipMallocPitch(Pointer, Pitch, Width, Height);
}

hipError_t hipMalloc3D(hipPitchedPtr *Result, hipExtent Size) {
  HIP_TRY(give(Result, hipPitchedPtr{nullptr, 0, Size.width, Size.height}));
  return hipMallocPitch(&Result->ptr, &Result->pitch, Size.width,
                        SaturatingMultiply(Size.height, Size.depth));
}

hipError_t hipFree(void *Pointer) { return release("hipFree", Pointer); }
hipError_t hipHostFree(void *Pointer) {
  return release("hipHostFree", Pointer);
}
hipError_t hipFreeHost(void *Pointer) { return hipHostFree(Pointer); }

hipError_t hipMallocAsync(void **Pointer, size_t Size, hipStream_t) {
  return allocate("hipMallocAsync", Pointer, Size, OnDevice);
}

hipError_t hipFreeAsync(void *Pointer, hipStream_t Stream) {
  hipStreamCaptureStatus State;
  HIP_TRY(hipStreamIsCapturing(Stream, &State));
  if (!State)
    return release("hipFreeAsync", Pointer);
  // A graph needs the memory at each launch, so it goes with the graph.
  std::shared_ptr<void> Kept(Pointer, [](void *P) { (void)hipFree(P); });
  return submit(Stream, [Kept] { return hipSuccess; });
}

hipError_t hipHostRegister(void *Pointer, size_t Size, unsigned Flags) {
  if (!Pointer || !Size)
    return fail(hipErrorInvalidValue);
  if (Error E = memory().map(nextName("hipHostRegister"),
                             {static_cast<uint8_t *>(Pointer), Size},
                             Make_64(Flags, Registered)))
    return fail(hipErrorHostMemoryAlreadyRegistered, toString(std::move(E)));
  return hipSuccess;
}

hipError_t hipHostUnregister(void *Pointer) {
  return findAllocation(Pointer) ? release("hipHostUnregister", Pointer, true)
                                 : fail(hipErrorHostMemoryNotRegistered);
}

hipError_t hipHostGetDevicePointer(void **Result, void *Pointer, unsigned) {
  return findAllocation(Pointer) ? give(Result, Pointer)
                                 : fail(hipErrorInvalidValue);
}

hipError_t hipHostGetFlags(unsigned *Flags, void *Pointer) {
  std::shared_ptr<Allocation> A = findAllocation(Pointer);
  return A ? give(Flags, Hi_32(A->Tag)) : fail(hipErrorInvalidValue);
}

hipError_t hipPointerGetAttributes(hipPointerAttribute_t *Result,
                                   const void *Pointer) {
  hipPointerAttribute_t P = {};
  P.type = hipMemoryTypeUnregistered;
  P.device = hipInvalidDeviceId;
  if (std::shared_ptr<Allocation> A = findAllocation(Pointer)) {
    void *Same = toPointer(toAddress(Pointer));
    bool IsShared = A->isVisibleToHost();
    bool IsManaged =
        IsShared && (kindOf(*A) == Managed || kindOf(*A) == Internal);
    P = {IsManaged  ? hipMemoryTypeManaged
         : IsShared ? hipMemoryTypeHost
                    : hipMemoryTypeDevice,
         0,
         Same,
         IsShared ? Same : nullptr,
         IsManaged,
         Hi_32(A->Tag)};
  }
  return give(Result, P);
}

hipError_t hipMemGetAddressRange(hipDeviceptr_t *Base, size_t *Size,
                                 hipDeviceptr_t Pointer) {
  std::shared_ptr<Allocation> A = findAllocation(Pointer);
  if (!A)
    return fail(hipErrorNotFound);
  if (Size)
    *Size = A->Size;
  return Base ? give(Base, toPointer(A->Address)) : hipSuccess;
}

hipError_t hipMemPtrGetInfo(void *Pointer, size_t *Size) {
  return hipMemGetAddressRange(nullptr, Size, Pointer);
}

/// No more is free than the host has, as programs take what they are offered.
hipError_t hipMemGetInfo(size_t *Free, size_t *Total) {
  HIP_TRY(hipDeviceTotalMem(Total, 0));
  size_t Left = std::min<size_t>(*Total, sysconf(_SC_PHYS_PAGES) / 2 *
                                             sysconf(_SC_PAGESIZE));
  for (const std::shared_ptr<Allocation> &A : memory().list())
    if (kindOf(*A) == OnDevice)
      Left -= std::min<size_t>(Left, A->Size);
  return give(Free, Left);
}

/// Hints on where memory should be change nothing when there is one place.
static hipError_t takeHint(const void *Pointer) {
  return Pointer ? hipSuccess : fail(hipErrorInvalidValue);
}

hipError_t hipMemPrefetchAsync(const void *Pointer, size_t, int, hipStream_t) {
  return takeHint(Pointer);
}

hipError_t hipMemAdvise(const void *Pointer, size_t, hipMemoryAdvise, int) {
  return takeHint(Pointer);
}

hipError_t hipStreamAttachMemAsync(hipStream_t, void *Pointer, size_t,
                                   unsigned) {
  return takeHint(Pointer);
}
