//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Each job writes its messages to a file, so that they come out in order.
///
//===----------------------------------------------------------------------===//

#include "EarlyDeviceJobs.h"
#include "clang/Driver/Compilation.h"
#include "clang/Driver/Driver.h"
#include "clang/Driver/DriverDiagnostic.h"
#include "clang/Driver/Tool.h"
#include "clang/Options/Options.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/ThreadPool.h"
#include <mutex>

using namespace clang;
using namespace clang::driver;

static std::optional<std::string> runQuietly(const Command &Job) {
  SmallString<128> Log;
  if (llvm::sys::fs::createTemporaryFile("messages", "txt", Log))
    return std::nullopt;
  llvm::FileRemover Remover(Log);
  std::string Error;
  bool CouldNotStart = false;
  if (Job.Execute({std::nullopt, std::nullopt, StringRef(Log)}, &Error,
                  &CouldNotStart))
    return std::nullopt;
  auto Text = llvm::MemoryBuffer::getFile(Log);
  return Text ? std::optional((*Text)->getBuffer().str()) : std::nullopt;
}

std::optional<llvm::ThreadPoolStrategy>
driver::parseOffloadJobs(const Compilation &C) {
  if (!C.isOffloadingHostKind(Action::OFK_HIP) ||
      !C.getArgs().hasArg(options::OPT_offload_jobs_EQ))
    return std::nullopt;
  const llvm::opt::Arg *Asked =
      C.getArgs().getLastArg(options::OPT_offload_jobs_EQ);
  StringRef Value = Asked->getValue();
  if (Value.equals_insensitive("jobserver"))
    return llvm::jobserver_concurrency();
  if (unsigned Count = 0; !Value.getAsInteger(10, Count) && Count)
    return llvm::hardware_concurrency(Count);
  if (!C.getDriver().getDiags().hasErrorOccurred())
    C.getDriver().Diag(diag::err_drv_invalid_int_value)
        << Asked->getAsString(C.getArgs()) << Value;
  return std::nullopt;
}

void EarlyDeviceJobs::run(const Compilation &C, const JobList &Jobs) {
  std::optional<llvm::ThreadPoolStrategy> Threads = parseOffloadJobs(C);
  if (!Threads)
    return;

  llvm::StringSet<> Outputs;
  for (const Command &Job : Jobs)
    Outputs.insert_range(Job.getOutputFilenames());
  auto NeedsAnother = [&](const InputInfo &Input) {
    return StringRef(Input.getFilename()) == "-" ||
           Outputs.contains(Input.getFilename());
  };
  SmallVector<const Command *> Ready;
  for (const Command &Job : Jobs)
    if (Job.getSource().isDeviceOffloading(Action::OFK_HIP) &&
        Job.getCreator().hasIntegratedCPP() && !Job.InProcess &&
        !llvm::is_contained(Job.getOutputFilenames(), "-") &&
        llvm::none_of(Job.getInputInfos(), NeedsAnother))
      Ready.push_back(&Job);
  if (Ready.size() < 2)
    return;

  std::mutex Lock;
  llvm::DefaultThreadPool Pool(*Threads);
  for (const Command *Job : Ready)
    Pool.async([&, Job] {
      if (std::optional<std::string> Text = runQuietly(*Job)) {
        std::lock_guard<std::mutex> Guard(Lock);
        Messages[Job] = std::move(*Text);
      }
    });
  Pool.wait();
}
