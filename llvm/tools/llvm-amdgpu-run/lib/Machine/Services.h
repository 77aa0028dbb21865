//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What a runtime gives to kernels: printf, and memory for malloc. The device
/// libraries ask for both by hostcall, through packets in a buffer.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_AMDGPU_RUN_MACHINE_SERVICES_H
#define LLVM_TOOLS_LLVM_AMDGPU_RUN_MACHINE_SERVICES_H

#include "Machine/Memory.h"

namespace llvm::amdgpu_run {

/// The most waves that one launch keeps at a time. Each may hold a packet.
inline constexpr unsigned MaxResidentWaves = 1 << 14;

/// Any thread may use this.
class Services {
public:
  explicit Services(Memory &Global) : Global(Global) {}

  /// These give addresses for hidden arguments, and allocate on first use.
  /// @{
  Expected<uint64_t> hostcallBuffer();
  Expected<uint64_t> heap();
  /// @}

  /// Answers the requests that are waiting, and tells if there were any.
  Expected<bool> serve();

private:
  Error answer(uint32_t Service, MutableArrayRef<uint64_t> Words);
  void receivePrintf(MutableArrayRef<uint64_t> Words);

  Memory &Global;
  std::mutex Lock;
  std::shared_ptr<Allocation> Buffer;
  uint64_t Heap = 0;
  /// The printf messages that have begun, by ID.
  std::map<uint64_t, std::vector<uint64_t>> Messages;
  uint64_t NextMessage = 0;
};

} // namespace llvm::amdgpu_run

#endif // LLVM_TOOLS_LLVM_AMDGPU_RUN_MACHINE_SERVICES_H
