//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Runs the waves of a launch.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_AMDGPU_RUN_MACHINE_EXECUTOR_H
#define LLVM_TOOLS_LLVM_AMDGPU_RUN_MACHINE_EXECUTOR_H

#include "Machine/Fault.h"
#include "Machine/Launch.h"
#include "llvm/ADT/DenseMap.h"

namespace llvm::amdgpu_run {

/// How often each instruction has run, by its address in the file.
using Profile = DenseMap<uint64_t, uint64_t>;

struct ExecutorOptions {
  /// The most wave instructions to execute, over all launches.
  uint64_t MaxSteps = UINT64_MAX;
  /// Where to print each instruction, if anywhere.
  raw_ostream *Trace = nullptr;
  bool CheckBanks = false;
  bool CheckRaces = false;
  /// How many threads may run workgroups, the caller's included.
  unsigned Threads = 1;
  bool MakeProfile = false;
};

/// Runs launches for one thread; each thread needs its own executor.
///
/// Workgroups start in order. The waves of each take turns, so that one may
/// wait for another. A workgroup that sleeps, or runs for very long, is joined
/// by the next, so that it may also wait for a later one. With one thread the
/// order is always the same.
class Executor {
public:
  explicit Executor(const ExecutorOptions &Options = {}) : Options(Options) {}

  /// Runs \p L to its end or its first Fault, and releases its memory.
  Error run(Launch L);

  /// The wave instructions of all launches so far.
  uint64_t steps() const { return Steps; }
  /// Empty unless the options ask for it.
  const Profile &profile() const { return Executed; }

private:
  ExecutorOptions Options;
  uint64_t Steps = 0;
  Profile Executed;
};

} // namespace llvm::amdgpu_run

#endif // LLVM_TOOLS_LLVM_AMDGPU_RUN_MACHINE_EXECUTOR_H
