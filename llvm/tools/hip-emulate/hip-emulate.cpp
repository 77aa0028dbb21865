//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Runs an unchanged HIP program with a runtime that interprets its kernels.
///
//===----------------------------------------------------------------------===//

#include "CodeObject/Bundle.h"
#include "Settings.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/WithColor.h"
#include "llvm/TargetParser/TargetParser.h"
#include <unistd.h>

using namespace llvm;
using namespace llvm::hip_emulate;

static cl::OptionCategory Category("Emulator options");
static cl::opt<std::string> ProgramName(cl::Positional, cl::Required,
                                        cl::desc("<program> [arguments...]"),
                                        cl::cat(Category));
static cl::opt<std::string>
    GPUName("gpu", cl::ValueRequired,
            cl::desc("The GPU to emulate (default: the program's first)"),
            cl::value_desc("name"), cl::cat(Category));
static cl::opt<bool> CheckRaces("check-races",
                                cl::desc("Stop a kernel at a race in LDS"),
                                cl::cat(Category));
static cl::opt<unsigned>
    Threads("jobs",
            cl::desc("Host threads that run workgroups (default: all cores)"),
            cl::value_desc("count"), cl::cat(Category));
static cl::opt<bool> Count("count",
                           cl::desc("At the end, print each kernel's wave "
                                    "instructions and estimated cycles"),
                           cl::cat(Category));

[[noreturn]] static void fail(const Twine &Message) {
  WithColor::error(errs(), "hip-emulate") << Message << '\n';
  std::exit(2);
}

/// Gives nothing for a script, or a program whose code is in its libraries.
static std::string firstGPUOf(StringRef Path) {
  ErrorOr<std::unique_ptr<MemoryBuffer>> File = MemoryBuffer::getFile(Path);
  if (!File)
    return "";
  auto Objects = expectedToOptional(amdgpu_run::extractCodeObjects(**File));
  return Objects ? Objects->front().TargetID : "";
}

static void setVariable(const char *Name, const Twine &Value) {
  setenv(Name, Value.str().c_str(), /*replace=*/1);
}

/// Gives the index of the program's name. What follows is not ours to read.
static int findProgram(int Argc, char **Argv) {
  int N = 1;
  while (N < Argc && Argv[N][0] == '-') {
    StringRef Option = StringRef(Argv[N++]).ltrim('-');
    if (Option.empty())
      break;
    N += Option == GPUName.ArgStr || Option == Threads.ArgStr;
  }
  return std::min(N, Argc - 1);
}

int main(int Argc, char **Argv) {
  InitLLVM Init(Argc, Argv, /*InstallPipeSignalExitHandler=*/false);
  int First = findProgram(Argc, Argv);
  cl::HideUnrelatedOptions({&Category, &getColorCategory()});
  cl::ParseCommandLineOptions(First + 1, Argv,
                              "Runs a HIP program without a GPU\n");

  AMDGPU::IsaVersion Version =
      AMDGPU::getIsaVersion(StringRef(GPUName).split(':').first);
  if (!GPUName.empty() && (Version.Major < 9 || Version.Major > 12))
    fail("cannot emulate '" + GPUName + "'; name a GPU from gfx900 to gfx1251");
  ErrorOr<std::string> Program = sys::findProgramByName(ProgramName);
  if (!Program)
    fail("cannot find '" + ProgramName + "' in PATH" +
         (sys::fs::exists(ProgramName) ? "; write ./" + ProgramName : ""));

  SmallString<128> Library(sys::fs::getMainExecutable(Argv[0], &Category));
  sys::path::remove_filename(Library);
  sys::path::remove_filename(Library);
  sys::path::append(Library, "lib", "hip-emulate", "libamdhip64.so.7");
  if (!sys::fs::exists(Library))
    fail("the emulated runtime is missing: " + Library);
  const char *Others = std::getenv("LD_LIBRARY_PATH");
  setVariable("LD_LIBRARY_PATH",
              sys::path::parent_path(Library) +
                  (Others && *Others ? ":" + std::string(Others) : ""));
  setVariable(LibraryVariable, Library);
  setVariable(GPUVariable, GPUName.empty() ? firstGPUOf(*Program) : GPUName);
  setVariable(RacesVariable, Twine(int(CheckRaces)));
  setVariable(ThreadsVariable, Twine(Threads));
  setVariable(CountVariable, Twine(int(Count)));

  execv(Program->c_str(), Argv + First);
  fail("cannot run '" + ProgramName + "': " + errnoAsErrorCode().message());
}
