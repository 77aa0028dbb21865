//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Copies and fills. Each is one of a box of bytes, and is checked against its
/// allocation.
///
//===----------------------------------------------------------------------===//

#include "Modules.h"
#include "Streams.h"

using namespace llvm;
using namespace llvm::hip_emulate;

namespace {
/// One side of a copy or a fill.
struct Box {
  const void *Start;
  size_t Pitch = 0;
  size_t SlicePitch = 0;

  size_t span(hipExtent Size) const {
    return SaturatingMultiplyAdd(
        Size.depth - 1, SlicePitch,
        SaturatingMultiplyAdd(Size.height - 1, Pitch, Size.width));
  }
  size_t row(hipExtent Size, size_t N) const {
    return N / Size.height * SlicePitch + N % Size.height * Pitch;
  }
};
} // namespace

/// Gives the host's pointer to \p Size bytes, which keeps them alive.
static hipError_t reach(const void *Pointer, size_t Size,
                        std::shared_ptr<uint8_t> &Bytes) {
  uint64_t Address = toAddress(Pointer);
  if (!Pointer)
    return fail(hipErrorInvalidValue);
  std::shared_ptr<Allocation> A = memory().nearest(Address);
  if (!Memory::isDeviceAddress(Address)) {
    Bytes = {A, static_cast<uint8_t *>(toPointer(Address))};
    // What follows a registered range is the host's too.
    if (!A || !A->Storage || !A->contains(Address))
      return hipSuccess;
  }
  if (!A)
    return fail(hipErrorInvalidValue,
                "nothing is allocated at 0x" + Twine::utohexstr(Address));
  if (!A->contains(Address, Size))
    return fail(hipErrorInvalidValue,
                "copy or fill of " + Twine(Size) + " bytes at offset " +
                    Twine(int64_t(Address - A->Address)) + " of " + A->Name +
                    (A->IsFreed ? ", which is freed"
                                : " (" + std::to_string(A->Size) + " bytes)"));
  Bytes = {A, &A->Bytes[Address - A->Address]};
  return hipSuccess;
}

static bool isEmpty(hipExtent Size) {
  return !Size.width || !Size.height || !Size.depth;
}

static hipError_t copyBox(Box To, Box From, hipExtent Size, hipMemcpyKind Kind,
                          hipStream_t Stream) {
  if (Kind > hipMemcpyDefault && Kind != hipMemcpyDeviceToDeviceNoCU)
    return fail(hipErrorInvalidMemcpyDirection);
  if (Size.height > 1 && Size.width > std::min(To.Pitch, From.Pitch))
    return fail(hipErrorInvalidPitchValue);
  if (isEmpty(Size))
    return hipSuccess;
  return submit(Stream, [=] {
    std::shared_ptr<uint8_t> Out, In;
    HIP_TRY(reach(To.Start, To.span(Size), Out));
    HIP_TRY(reach(From.Start, From.span(Size), In));
    for (size_t N = 0; N != Size.height * Size.depth; ++N)
      std::memmove(Out.get() + To.row(Size, N), In.get() + From.row(Size, N),
                   Size.width);
    return hipSuccess;
  });
}

/// The width is in elements.
template <typename T>
static hipError_t fillBox(Box To, T Value, hipExtent Size, hipStream_t Stream) {
  if (isEmpty(Size))
    return hipSuccess;
  if (!Memory::isDeviceAddress(toAddress(To.Start)) &&
      !findAllocation(To.Start))
    return fail(hipErrorInvalidValue);
  return submit(Stream, [=] {
    std::shared_ptr<uint8_t> Out;
    HIP_TRY(reach(To.Start,
                  To.span({SaturatingMultiply(Size.width, sizeof(T)),
                           Size.height, Size.depth}),
                  Out));
    for (size_t N = 0; N != Size.height * Size.depth; ++N)
      std::fill_n(reinterpret_cast<T *>(Out.get() + To.row(Size, N)),
                  Size.width, Value);
    return hipSuccess;
  });
}

static hipError_t findInVariable(const void *Shadow, size_t Size, size_t Offset,
                                 void *&Pointer) {
  Variable Found;
  HIP_TRY(findVariable(Shadow, Found));
  Pointer = toPointer(Found.Address + Offset);
  if (SaturatingAdd(Size, Offset) <= Found.Size)
    return hipSuccess;
  return fail(hipErrorInvalidValue,
              "copy of " + Twine(Size) + " bytes at offset " + Twine(Offset) +
                  " of a variable of " + Twine(Found.Size) + " bytes");
}

static Box boxAt(hipPitchedPtr P, hipPos At = {}) {
  size_t Slice = P.pitch * P.ysize;
  return {toPointer(toAddress(P.ptr) + At.x + At.y * P.pitch + At.z * Slice),
          P.pitch, Slice};
}

#define UNWRAP(...) __VA_ARGS__
/// Defines a function and its Async form, which has one more parameter.
#define WITH_ASYNC(Name, Parameters, ...)                                      \
  hipError_t Name##Async(UNWRAP Parameters, hipStream_t Stream) {              \
    return __VA_ARGS__;                                                        \
  }                                                                            \
  hipError_t Name Parameters {                                                 \
    hipStream_t Stream = nullptr;                                              \
    return __VA_ARGS__;                                                        \
  }

static hipError_t copyRow(void *To, const void *From, size_t Size,
                          hipStream_t Stream,
                          hipMemcpyKind Kind = hipMemcpyDefault) {
  return copyBox({To}, {From}, {Size, 1, 1}, Kind, Stream);
}

static hipError_t copyToVariable(const void *Shadow, const void *From,
                                 size_t Size, size_t Offset, hipMemcpyKind Kind,
                                 hipStream_t Stream) {
  void *To;
  HIP_TRY(findInVariable(Shadow, Size, Offset, To));
  return copyRow(To, From, Size, Stream, Kind);
}

static hipError_t copyFromVariable(void *To, const void *Shadow, size_t Size,
                                   size_t Offset, hipMemcpyKind Kind,
                                   hipStream_t Stream) {
  void *From;
  HIP_TRY(findInVariable(Shadow, Size, Offset, From));
  return copyRow(To, From, Size, Stream, Kind);
}

static hipError_t copyVolume(const hipMemcpy3DParms *P, hipStream_t Stream) {
  if (!P)
    return fail(hipErrorInvalidValue);
  if (P->srcArray || P->dstArray)
    return notSupported("hipMemcpy3D of an array");
  return copyBox(boxAt(P->dstPtr, P->dstPos), boxAt(P->srcPtr, P->srcPos),
                 P->extent, P->kind, Stream);
}

// clang-format off
WITH_ASYNC(hipMemcpy, (void *To, const void *From, size_t Size, hipMemcpyKind Kind),
           copyRow(To, From, Size, Stream, Kind))
WITH_ASYNC(hipMemcpyHtoD, (void *To, const void *From, size_t Size),
           copyRow(To, From, Size, Stream))
WITH_ASYNC(hipMemcpyDtoH, (void *To, void *From, size_t Size),
           copyRow(To, From, Size, Stream))
WITH_ASYNC(hipMemcpyDtoD, (void *To, void *From, size_t Size),
           copyRow(To, From, Size, Stream))
WITH_ASYNC(hipMemcpyPeer, (void *To, int Index, const void *From, int Peer, size_t Size),
           Index | Peer ? fail(hipErrorInvalidDevice) : copyRow(To, From, Size, Stream))
WITH_ASYNC(hipMemcpyToSymbol, (const void *Shadow, const void *From, size_t Size,
                               size_t Offset, hipMemcpyKind Kind),
           copyToVariable(Shadow, From, Size, Offset, Kind, Stream))
WITH_ASYNC(hipMemcpyFromSymbol, (void *To, const void *Shadow, size_t Size,
                                 size_t Offset, hipMemcpyKind Kind),
           copyFromVariable(To, Shadow, Size, Offset, Kind, Stream))
WITH_ASYNC(hipMemcpy2D, (void *To, size_t ToPitch, const void *From, size_t FromPitch,
                         size_t Width, size_t Height, hipMemcpyKind Kind),
           copyBox({To, ToPitch}, {From, FromPitch}, {Width, Height, 1}, Kind, Stream))
WITH_ASYNC(hipMemcpy3D, (const hipMemcpy3DParms *P), copyVolume(P, Stream))

WITH_ASYNC(hipMemset, (void *To, int Value, size_t Size),
           fillBox<uint8_t>({To}, Value, {Size, 1, 1}, Stream))
WITH_ASYNC(hipMemsetD8, (void *To, uint8_t Value, size_t Count),
           fillBox({To}, Value, {Count, 1, 1}, Stream))
WITH_ASYNC(hipMemsetD16, (void *To, uint16_t Value, size_t Count),
           fillBox({To}, Value, {Count, 1, 1}, Stream))
WITH_ASYNC(hipMemsetD32, (void *To, int Value, size_t Count),
           fillBox({To}, Value, {Count, 1, 1}, Stream))
WITH_ASYNC(hipMemset2D, (void *To, size_t Pitch, int Value, size_t Width, size_t Height),
           fillBox<uint8_t>({To, Pitch}, Value, {Width, Height, 1}, Stream))
WITH_ASYNC(hipMemsetD2D8, (void *To, size_t Pitch, uint8_t Value, size_t Width, size_t Height),
           fillBox({To, Pitch}, Value, {Width, Height, 1}, Stream))
WITH_ASYNC(hipMemsetD2D16, (void *To, size_t Pitch, uint16_t Value, size_t Width, size_t Height),
           fillBox({To, Pitch}, Value, {Width, Height, 1}, Stream))
WITH_ASYNC(hipMemsetD2D32, (void *To, size_t Pitch, unsigned Value, size_t Width, size_t Height),
           fillBox({To, Pitch}, Value, {Width, Height, 1}, Stream))
WITH_ASYNC(hipMemset3D, (hipPitchedPtr To, int Value, hipExtent Size),
           fillBox<uint8_t>(boxAt(To), Value, Size, Stream))
// clang-format on

hipError_t hipMemcpyWithStream(void *To, const void *From, size_t Size,
                               hipMemcpyKind Kind, hipStream_t Stream) {
  return copyRow(To, From, Size, Stream, Kind);
}

#define BOTH_PER_THREAD(Name)                                                  \
  HIP_PER_THREAD(Name);                                                        \
  HIP_PER_THREAD(Name##Async)
BOTH_PER_THREAD(hipMemcpy);
BOTH_PER_THREAD(hipMemcpy2D);
BOTH_PER_THREAD(hipMemcpy3D);
BOTH_PER_THREAD(hipMemcpyFromSymbol);
BOTH_PER_THREAD(hipMemcpyToSymbol);
BOTH_PER_THREAD(hipMemset);
BOTH_PER_THREAD(hipMemset2D);
BOTH_PER_THREAD(hipMemset3D);
