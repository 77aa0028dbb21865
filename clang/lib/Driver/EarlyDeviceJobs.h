//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Compiles HIP for several GPUs at once, if --offload-jobs asks for that.
///
//===----------------------------------------------------------------------===//

#ifndef CLANG_LIB_DRIVER_EARLYDEVICEJOBS_H
#define CLANG_LIB_DRIVER_EARLYDEVICEJOBS_H

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Threading.h"
#include <optional>
#include <string>

namespace clang::driver {

class Command;
class Compilation;
class JobList;

/// What --offload-jobs asks of a HIP compile. Claims it, and reports a bad
/// value.
std::optional<llvm::ThreadPoolStrategy> parseOffloadJobs(const Compilation &C);

/// Runs the device compiles that need no other job, ahead of their turn. One
/// that fails is forgotten, so that it fails again in its turn, with the usual
/// messages and crash report.
class EarlyDeviceJobs {
public:
  void run(const Compilation &C, const JobList &Jobs);

  bool hasDone(const Command &Job) const { return Messages.contains(&Job); }
  llvm::StringRef messagesOf(const Command &Job) const {
    return Messages.at(&Job);
  }

private:
  llvm::DenseMap<const Command *, std::string> Messages;
};

} // namespace clang::driver

#endif // CLANG_LIB_DRIVER_EARLYDEVICEJOBS_H
