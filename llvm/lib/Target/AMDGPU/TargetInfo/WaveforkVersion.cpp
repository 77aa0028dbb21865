//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Names this fork in the output of --version, and after a crash.
///
//===----------------------------------------------------------------------===//

#include "WaveforkVersion.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/PrettyStackTrace.h"
#include "llvm/Support/Threading.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

// Wavefork's build generates the file. An exported series does not have it.
static constexpr StringLiteral Revision =
#if __has_include("WaveforkRevision.inc")
#include "WaveforkRevision.inc"
#else
    "unknown"
#endif
    ;

static void printVersion(raw_ostream &OS) {
  OS << "  Wavefork AMDGPU backend, series revision " << Revision;
#ifndef NDEBUG
  OS << ", with assertions";
#endif
  OS << '\n';
}

static void takeBugReports() {
  // A program that embeds the compiler may have a tracker of its own.
  if (StringRef(getBugReportMsg()).contains("llvm-project/issues"))
    setBugReportMsg(
        "PLEASE submit a bug report to the maintainers of Wavefork, "
        "and to LLVM only if stock LLVM fails too. Include the "
        "crash backtrace, the input and the output of --version.\n");
}

void AMDGPU::nameWavefork() {
  // Programs may initialize a target any number of times.
  static once_flag Registered;
  llvm::call_once(Registered, [] {
    cl::AddExtraVersionPrinter(printVersion);
    takeBugReports();
  });
}
