//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What all parts of the emulated HIP runtime share: the device, errors, and
/// handles.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_HIP_EMULATE_RUNTIME_RUNTIME_H
#define LLVM_TOOLS_HIP_EMULATE_RUNTIME_RUNTIME_H

#include "Device/Device.h"
#include "Machine/Executor.h"
#include <hip/hip_runtime_api.h>
#include <mutex>

namespace llvm::hip_emulate {

using namespace amdgpu_run;

/// Gives the one object of its type. It is never destroyed, as programs call
/// the runtime from their own destructors.
template <typename T> T &theOne() {
  static T &Object = *new T;
  return Object;
}

inline Memory &memory() { return theOne<Device>().memory(); }
inline uint64_t toAddress(const void *Pointer) {
  return reinterpret_cast<uintptr_t>(Pointer);
}
inline void *toPointer(uint64_t Address) { return bit_cast<void *>(Address); }

/// Gives the allocation that holds the byte at \p Pointer, if any.
std::shared_ptr<Allocation> findAllocation(const void *Pointer);

/// Makes \p Status the thread's last error, and gives it.
hipError_t fail(hipError_t Status);
/// Also tells the user why.
hipError_t fail(hipError_t Status, const Twine &Reason);
/// For a function, or a use of one, that the emulator lacks.
hipError_t notSupported(const Twine &What);

/// Reports a kernel's fault. From now on the device gives \p Status, and the
/// program cannot end with success.
void breakDevice(hipError_t Status, const Twine &Report);
/// Gives that status, or hipSuccess.
hipError_t deviceStatus();

const ExecutorOptions &executorOptions();

inline hipError_t checkDevice(int Index) {
  return Index == 0 ? hipSuccess : fail(hipErrorInvalidDevice);
}

/// Writes the result of a call.
template <typename T, typename ValueTy> hipError_t give(T *To, ValueTy Value) {
  if (!To)
    return fail(hipErrorInvalidValue);
  *To = Value;
  return hipSuccess;
}

/// Returns from the caller if \p Call fails.
#define HIP_TRY(Call)                                                          \
  do {                                                                         \
    if (hipError_t Status = (Call))                                            \
      return Status;                                                           \
  } while (false)

/// Defines the function that code for -fgpu-default-stream=per-thread calls.
/// Work is done as it is submitted, so it is the same function.
#define HIP_PER_THREAD(Name)                                                   \
  __asm__(".globl " #Name "_spt\n.type " #Name "_spt, %function\n.set " #Name  \
          "_spt, " #Name)

/// The objects that the program has handles of, so that a bad one is an error.
template <typename T> class Handles {
public:
  static T *add(std::shared_ptr<T> Object = std::make_shared<T>()) {
    Handles &All = theOne<Handles>();
    std::lock_guard<std::mutex> Guard(All.Lock);
    return (All.Objects[Object.get()] = Object).get();
  }
  static std::shared_ptr<T> find(const T *Handle) {
    Handles &All = theOne<Handles>();
    std::lock_guard<std::mutex> Guard(All.Lock);
    auto It = All.Objects.find(Handle);
    return It == All.Objects.end() ? nullptr : It->second;
  }
  static hipError_t check(const T *Handle) {
    return find(Handle) ? hipSuccess : fail(hipErrorInvalidHandle);
  }
  static hipError_t remove(const T *Handle) {
    // The object may hold others, so it must outlive the lock.
    std::shared_ptr<T> Object = find(Handle);
    Handles &All = theOne<Handles>();
    std::lock_guard<std::mutex> Guard(All.Lock);
    return All.Objects.erase(Handle) ? hipSuccess : fail(hipErrorInvalidHandle);
  }

private:
  std::mutex Lock;
  std::map<const T *, std::shared_ptr<T>> Objects;
};

} // namespace llvm::hip_emulate

#endif // LLVM_TOOLS_HIP_EMULATE_RUNTIME_RUNTIME_H
