//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Errors, messages, and the end of the program.
///
//===----------------------------------------------------------------------===//

#include "Runtime.h"
#include "Counts.h"
#include "Missing.h"
#include "Settings.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Threading.h"
#include <cstdio>
#include <cstdlib>

using namespace llvm;
using namespace llvm::hip_emulate;

static thread_local hipError_t LastError = hipSuccess;

namespace {
struct Record {
  std::mutex Lock;
  StringSet<> Said;
  std::atomic<hipError_t> Status = hipSuccess;
  std::atomic<bool> HadFault = false;
};
} // namespace

static unsigned setting(const char *Variable) {
  const char *Text = std::getenv(Variable);
  unsigned Value;
  return Text && !StringRef(Text).getAsInteger(10, Value) ? Value : 0;
}

/// Prints each message once.
static void say(const Twine &Message) {
  Record &R = theOne<Record>();
  std::string Line = ("hip-emulate: " + Message).str();
  std::lock_guard<std::mutex> Guard(R.Lock);
  if (R.Said.insert(Line).second)
    std::fprintf(stderr, "%s\n", Line.c_str());
}

static void finish(int Status, void *) {
  Record &R = theOne<Record>();
  for (const std::string &Line : describeCounts())
    say(Line);
  if (R.HadFault && Status == 0) {
    std::fflush(nullptr);
    std::_Exit(EXIT_FAILURE);
  }
}

/// This runs before the program's constructors, and so finish() after its
/// destructors.
[[gnu::constructor]] static void start() { on_exit(finish, nullptr); }

hipError_t hip_emulate::fail(hipError_t Status) { return LastError = Status; }

hipError_t hip_emulate::fail(hipError_t Status, const Twine &Reason) {
  say(hipGetErrorName(Status) + (": " + Reason));
  return fail(Status);
}

hipError_t hip_emulate::notSupported(const Twine &What) {
  return fail(hipErrorNotSupported, What + " is not emulated");
}

int hip_emulate::reportMissing(const char *Name) { return notSupported(Name); }

void hip_emulate::breakDevice(hipError_t Status, const Twine &Report) {
  say("error: " + Report);
  theOne<Record>().Status.store(Status);
  theOne<Record>().HadFault = true;
}

hipError_t hip_emulate::deviceStatus() {
  hipError_t Status = theOne<Record>().Status;
  return Status ? fail(Status) : hipSuccess;
}

const ExecutorOptions &hip_emulate::executorOptions() {
  static const ExecutorOptions Options = [] {
    ExecutorOptions Chosen;
    Chosen.CheckRaces = setting(RacesVariable);
    Chosen.MakeProfile = setting(CountVariable);
    Chosen.Threads =
        hardware_concurrency(setting(ThreadsVariable)).compute_thread_count();
    return Chosen;
  }();
  return Options;
}

hipError_t hipGetLastError() { return std::exchange(LastError, hipSuccess); }
hipError_t hipExtGetLastError() { return hipGetLastError(); }
hipError_t hipPeekAtLastError() { return LastError; }

const char *hipGetErrorName(hipError_t Status) {
  switch (Status) {
#define HIP_ERROR(Name)                                                        \
  case Name:                                                                   \
    return #Name;
#include <hip/wavefork/errors.def>
  default:
    return "hipErrorUnknown";
  }
}

const char *hipGetErrorString(hipError_t Status) {
  static constexpr std::pair<hipError_t, const char *> Texts[] = {
      {hipSuccess, "no error"},
      {hipErrorInvalidValue, "invalid argument"},
      {hipErrorOutOfMemory, "out of memory"},
      {hipErrorInvalidConfiguration, "invalid configuration argument"},
      {hipErrorInvalidDevice, "invalid device ordinal"},
      {hipErrorInvalidDeviceFunction, "invalid device function"},
      {hipErrorInvalidHandle, "invalid resource handle"},
      {hipErrorIllegalAddress, "an illegal memory access was encountered"},
      {hipErrorLaunchFailure, "unspecified launch failure"},
      {hipErrorNotReady, "device not ready"},
      {hipErrorNotSupported, "operation not supported"}};
  for (auto [Code, Text] : Texts)
    if (Code == Status)
      return Text;
  return hipGetErrorName(Status);
}

hipError_t hipDrvGetErrorName(hipError_t Status, const char **Text) {
  return give(Text, hipGetErrorName(Status));
}

hipError_t hipDrvGetErrorString(hipError_t Status, const char **Text) {
  return give(Text, hipGetErrorString(Status));
}

hipError_t hipDeviceReset() {
  for (const std::shared_ptr<Allocation> &A : memory().list())
    if (A->Tag)
      consumeError(memory().free(A->Address));
  theOne<Record>().Status.store(hipSuccess);
  return hipSuccess;
}
