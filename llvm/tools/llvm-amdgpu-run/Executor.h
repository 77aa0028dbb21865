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

#ifndef LLVM_TOOLS_LLVM_AMDGPU_RUN_EXECUTOR_H
#define LLVM_TOOLS_LLVM_AMDGPU_RUN_EXECUTOR_H

#include "Decoder.h"
#include "Launch.h"

namespace llvm::amdgpu_run {

struct ExecutorOptions {
  /// The most wave instructions to execute.
  uint64_t MaxSteps = UINT64_MAX;
  /// Where to print each instruction, if anywhere.
  raw_ostream *Trace = nullptr;
  bool CheckBanks = false;
};

/// Workgroups run one after another. The waves of each take turns, so that one
/// may wait for another; the order is always the same.
class Executor {
public:
  /// \p OnFault reports the first fault and does not return.
  Executor(const CodeObject &Object, Decoder &Code, Memory &Global,
           const ExecutorOptions &Options,
           function_ref<void(const Twine &)> OnFault)
      : Object(Object), Code(Code), Global(Global), Options(Options),
        OnFault(OnFault) {}

  void run(const Launch &L);
  uint64_t steps() const { return Steps; }

private:
  void runGroup(const Launch &L, const Dimensions &ID);
  void step(Wave &W);
  void trace(const Wave &W, const DecodedInstruction &I);
  void reportFault(const Wave &W, const Twine &Message);

  const CodeObject &Object;
  Decoder &Code;
  Memory &Global;
  ExecutorOptions Options;
  function_ref<void(const Twine &)> OnFault;
  uint64_t Steps = 0;
};

} // namespace llvm::amdgpu_run

#endif // LLVM_TOOLS_LLVM_AMDGPU_RUN_EXECUTOR_H
