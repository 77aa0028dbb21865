//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Streams, events, callbacks, and capture into a graph.
///
//===----------------------------------------------------------------------===//

#include "Streams.h"
#include <chrono>

using namespace llvm;
using namespace llvm::hip_emulate;

namespace {
/// Several streams may take part in one capture.
struct Capture {
  std::mutex Lock;
  std::shared_ptr<ihipGraph> Graph = std::make_shared<ihipGraph>();
  hipStream_t Origin = nullptr;
  std::atomic<hipStreamCaptureStatus> Status = hipStreamCaptureStatusActive;
};
} // namespace

// NOLINTBEGIN(readability-identifier-naming): HIP's headers name these.
struct ihipStream_t {
  unsigned Flags = 0;
  int Priority = 0;
  std::shared_ptr<Capture> Captured;
};

struct ihipEvent_t {
  unsigned Flags = 0;
  std::optional<std::chrono::steady_clock::time_point> Time;
  std::shared_ptr<Capture> Captured;
};
// NOLINTEND(readability-identifier-naming)

/// Replaces the handles of default streams, and forgets a capture that is over.
static hipError_t resolve(hipStream_t &Stream) {
  static thread_local ihipStream_t Default;
  if (!Stream || Stream == hipStreamLegacy || Stream == hipStreamPerThread)
    Stream = &Default;
  else if (Stream != &Default)
    HIP_TRY(Handles<ihipStream_t>::check(Stream));
  if (Stream->Captured && !Stream->Captured->Status)
    Stream->Captured.reset();
  return hipSuccess;
}

hipError_t hip_emulate::submit(hipStream_t Stream, Work Job) {
  HIP_TRY(resolve(Stream));
  if (!Stream->Captured) {
    HIP_TRY(deviceStatus());
    return Job();
  }
  Capture &C = *Stream->Captured;
  std::lock_guard<std::mutex> Guard(C.Lock);
  SmallVector<hipGraphNode_t, 1> After;
  if (!C.Graph->Nodes.empty())
    After.push_back(C.Graph->Nodes.back().get());
  C.Graph->add(std::move(Job), After);
  return hipSuccess;
}

hipError_t hip_emulate::record(function_ref<hipError_t(hipStream_t)> Call,
                               Work &Job) {
  auto C = std::make_shared<Capture>();
  hipStream_t Stream = Handles<ihipStream_t>::add();
  Stream->Captured = C;
  hipError_t Result = Call(Stream);
  HIP_TRY(hipStreamDestroy(Stream));
  Job = C->Graph->Nodes.empty() ? nullptr : C->Graph->Nodes.front()->Job;
  return Result;
}

hipError_t hipStreamCreateWithPriority(hipStream_t *Result, unsigned Flags,
                                       int Priority) {
  if (!Result || Flags > hipStreamNonBlocking)
    return fail(hipErrorInvalidValue);
  *Result = Handles<ihipStream_t>::add();
  **Result = {Flags, std::clamp(Priority, -1, 1), nullptr};
  return hipSuccess;
}

hipError_t hipStreamCreateWithFlags(hipStream_t *Result, unsigned Flags) {
  return hipStreamCreateWithPriority(Result, Flags, 0);
}

hipError_t hipStreamCreate(hipStream_t *Result) {
  return hipStreamCreateWithFlags(Result, hipStreamDefault);
}

hipError_t hipDeviceGetStreamPriorityRange(int *Least, int *Greatest) {
  if (Least)
    *Least = 1;
  return Greatest ? give(Greatest, -1) : hipSuccess;
}

hipError_t hipStreamDestroy(hipStream_t Stream) {
  return Handles<ihipStream_t>::remove(Stream);
}

hipError_t hipStreamGetFlags(hipStream_t Stream, unsigned *Flags) {
  HIP_TRY(resolve(Stream));
  return give(Flags, Stream->Flags);
}

hipError_t hipStreamGetPriority(hipStream_t Stream, int *Priority) {
  HIP_TRY(resolve(Stream));
  return give(Priority, Stream->Priority);
}

hipError_t hipStreamGetDevice(hipStream_t Stream, hipDevice_t *Index) {
  HIP_TRY(resolve(Stream));
  return give(Index, 0);
}

int hipGetStreamDeviceId(hipStream_t Stream) {
  return resolve(Stream) ? -1 : 0;
}

hipError_t hipStreamSynchronize(hipStream_t Stream) {
  HIP_TRY(resolve(Stream));
  if (!Stream->Captured)
    return deviceStatus();
  Stream->Captured->Status = hipStreamCaptureStatusInvalidated;
  return fail(hipErrorStreamCaptureUnsupported);
}

hipError_t hipStreamQuery(hipStream_t Stream) {
  return hipStreamSynchronize(Stream);
}
hipError_t hipDeviceSynchronize() { return deviceStatus(); }

hipError_t hipStreamAddCallback(hipStream_t Stream,
                                hipStreamCallback_t Callback, void *Data,
                                unsigned Flags) {
  if (!Callback || Flags)
    return fail(hipErrorInvalidValue);
  return submit(Stream, [=] {
    Callback(Stream, hipSuccess, Data);
    return hipSuccess;
  });
}

hipError_t hipLaunchHostFunc(hipStream_t Stream, hipHostFn_t Function,
                             void *Data) {
  if (!Function)
    return fail(hipErrorInvalidValue);
  return submit(Stream, [=] {
    Function(Data);
    return hipSuccess;
  });
}

hipError_t hipEventCreateWithFlags(hipEvent_t *Result, unsigned Flags) {
  if (!Result)
    return fail(hipErrorInvalidValue);
  *Result = Handles<ihipEvent_t>::add();
  (*Result)->Flags = Flags;
  return hipSuccess;
}

hipError_t hipEventCreate(hipEvent_t *Result) {
  return hipEventCreateWithFlags(Result, hipEventDefault);
}

hipError_t hipEventDestroy(hipEvent_t Event) {
  return Handles<ihipEvent_t>::remove(Event);
}

hipError_t hipEventRecord(hipEvent_t Event, hipStream_t Stream) {
  HIP_TRY(Handles<ihipEvent_t>::check(Event));
  HIP_TRY(resolve(Stream));
  Event->Captured = Stream->Captured;
  // During a capture an event only joins streams.
  if (!Stream->Captured)
    Event->Time = std::chrono::steady_clock::now();
  return hipSuccess;
}

hipError_t hipEventRecordWithFlags(hipEvent_t Event, hipStream_t Stream,
                                   unsigned Flags) {
  return Flags ? notSupported("hipEventRecordWithFlags with a flag")
               : hipEventRecord(Event, Stream);
}

hipError_t hipStreamWaitEvent(hipStream_t Stream, hipEvent_t Event, unsigned) {
  HIP_TRY(Handles<ihipEvent_t>::check(Event));
  HIP_TRY(resolve(Stream));
  if (Event->Captured && !Stream->Captured)
    Stream->Captured = Event->Captured;
  return hipSuccess;
}

hipError_t hipEventSynchronize(hipEvent_t Event) {
  HIP_TRY(Handles<ihipEvent_t>::check(Event));
  return deviceStatus();
}

hipError_t hipEventQuery(hipEvent_t Event) {
  return hipEventSynchronize(Event);
}

hipError_t hipEventElapsedTime(float *Milliseconds, hipEvent_t Start,
                               hipEvent_t Stop) {
  for (hipEvent_t Event : {Start, Stop}) {
    HIP_TRY(Handles<ihipEvent_t>::check(Event));
    if (!Event->Time || Event->Flags & hipEventDisableTiming)
      return fail(hipErrorInvalidHandle);
  }
  std::chrono::duration<float, std::milli> Elapsed = *Stop->Time - *Start->Time;
  return give(Milliseconds, Elapsed.count());
}

hipError_t hipStreamBeginCapture(hipStream_t Stream, hipStreamCaptureMode) {
  if (!Stream || Stream == hipStreamLegacy)
    return fail(hipErrorStreamCaptureUnsupported);
  HIP_TRY(resolve(Stream));
  if (Stream->Captured)
    return fail(hipErrorIllegalState);
  Stream->Captured = std::make_shared<Capture>();
  Stream->Captured->Origin = Stream;
  return hipSuccess;
}

hipError_t hipStreamEndCapture(hipStream_t Stream, hipGraph_t *Graph) {
  HIP_TRY(resolve(Stream));
  if (!Stream->Captured)
    return fail(hipErrorIllegalState);
  Capture &C = *Stream->Captured;
  if (C.Origin != Stream)
    return fail(hipErrorStreamCaptureUnmatched);
  if (C.Status.exchange(hipStreamCaptureStatusNone) ==
      hipStreamCaptureStatusActive)
    return give(Graph, Handles<ihipGraph>::add(std::move(C.Graph)));
  HIP_TRY(give(Graph, nullptr));
  return fail(hipErrorStreamCaptureInvalidated);
}

hipError_t hipStreamGetCaptureInfo(hipStream_t Stream,
                                   hipStreamCaptureStatus *State,
                                   unsigned long long *ID) {
  HIP_TRY(resolve(Stream));
  if (ID)
    *ID = toAddress(Stream->Captured.get());
  return give(State, Stream->Captured ? Stream->Captured->Status.load()
                                      : hipStreamCaptureStatusNone);
}

hipError_t hipStreamIsCapturing(hipStream_t Stream,
                                hipStreamCaptureStatus *State) {
  return hipStreamGetCaptureInfo(Stream, State, nullptr);
}

hipError_t hipThreadExchangeStreamCaptureMode(hipStreamCaptureMode *Mode) {
  static thread_local hipStreamCaptureMode Current = hipStreamCaptureModeGlobal;
  return Mode ? give(Mode, std::exchange(Current, *Mode))
              : fail(hipErrorInvalidValue);
}

HIP_PER_THREAD(hipEventRecord);
HIP_PER_THREAD(hipLaunchHostFunc);
HIP_PER_THREAD(hipStreamAddCallback);
HIP_PER_THREAD(hipStreamBeginCapture);
HIP_PER_THREAD(hipStreamEndCapture);
HIP_PER_THREAD(hipStreamGetCaptureInfo);
HIP_PER_THREAD(hipStreamGetFlags);
HIP_PER_THREAD(hipStreamGetPriority);
HIP_PER_THREAD(hipStreamIsCapturing);
HIP_PER_THREAD(hipStreamQuery);
HIP_PER_THREAD(hipStreamSynchronize);
HIP_PER_THREAD(hipStreamWaitEvent);
