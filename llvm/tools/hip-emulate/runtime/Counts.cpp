//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The checker's model gives the cost of each instruction, and the run says how
/// often it counts.
///
//===----------------------------------------------------------------------===//

#include "Counts.h"
#include "Cycles.h"
#include "Objects.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::hip_emulate;

namespace {
struct Counts {
  std::mutex Lock;
  /// By the kernel's name and its file.
  std::map<std::pair<std::string, std::shared_ptr<MemoryBuffer>>, Profile> Of;
};
} // namespace

void hip_emulate::countLaunch(const ihipModuleSymbol_t &Function,
                              const Profile &Executed) {
  Counts &All = theOne<Counts>();
  std::lock_guard<std::mutex> Guard(All.Lock);
  Profile &Sum = All.Of[{Function.Code->Name, Function.File}];
  for (auto [Address, Times] : Executed)
    Sum[Address] += Times;
}

static Expected<double> cyclesOf(StringRef KernelName, MemoryBufferRef File,
                                 const Profile &Executed) {
  Expected<amdgpu_check::Object> Code = amdgpu_check::Object::read(File);
  if (!Code)
    return Code.takeError();
  amdgpu_check::Estimate Sum;
  for (auto [N, S] : enumerate(Code->Symbols)) {
    if (!Executed.contains(S.Address))
      continue;
    Expected<amdgpu_check::Routine> R = Code->decode(N);
    if (!R)
      return R.takeError();
    checkBanks(*R);
    amdgpu_check::Estimate Part = estimateCycles(*R, &Executed);
    Sum += Part;
    if (S.Name == KernelName)
      Sum.Waves = Part.Waves;
  }
  return Sum.cycles();
}

std::vector<std::string> hip_emulate::describeCounts() {
  std::vector<std::string> Lines;
  for (const auto &[Kernel, Executed] : theOne<Counts>().Of) {
    const auto &[Name, File] = Kernel;
    Expected<double> Cycles = cyclesOf(Name, *File, Executed);
    std::string Time = Cycles ? formatv("about {0:F0} cycles", *Cycles).str()
                              : toString(Cycles.takeError());
    Lines.push_back(formatv("{0} wave instructions ({1}) in {2}",
                            sum_of(make_second_range(Executed)), Time,
                            demangle(Name)));
  }
  return Lines;
}
