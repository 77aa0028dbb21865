//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The figures are from AMD's data sheets. A GPU that is not listed takes those
/// of the one before it, and gfx1250's count of processors is a guess.
///
//===----------------------------------------------------------------------===//

#include "Models.h"
#include "Modules.h"
#include "Settings.h"
#include "llvm/TargetParser/TargetParser.h"

using namespace llvm;
using namespace llvm::hip_emulate;

static std::tuple<unsigned, unsigned, unsigned> versionOf(StringRef Processor) {
  AMDGPU::IsaVersion V = AMDGPU::getIsaVersion(Processor);
  return {V.Major, V.Minor, V.Stepping};
}

static StringRef familyOf(StringRef Processor) {
  auto [Major, Minor, Stepping] = versionOf(Processor);
  if (Major == 9)
    return Minor                                            ? "gfx9-4-generic"
           : Processor == "gfx908" || Processor == "gfx90a" ? ""
                                                            : "gfx9-generic";
  if (Major == 10)
    return Minor == 3 ? "gfx10-3-generic" : "gfx10-1-generic";
  return Major == 11 ? "gfx11-generic" : Minor ? "" : "gfx12-generic";
}

bool Model::runs(StringRef Processor) const {
  return Processor == processor() || Processor == familyOf(processor());
}

static Model describe(StringRef TargetID) {
  constexpr unsigned K = 1024;
  const Model Known[] = {
      {"gfx900", 9, 64, 16, 1500, 10, 256, 64 * K, 64 * K},
      {"gfx906", 9, 60, 32, 1725, 10, 256, 64 * K, 64 * K},
      {"gfx908", 9, 120, 32, 1502, 10, 256, 64 * K, 64 * K},
      {"gfx909", 9, 8, 4, 1100, 10, 256, 64 * K, 64 * K},
      {"gfx90a", 9, 104, 64, 1700, 8, 512, 64 * K, 64 * K},
      {"gfx90c", 9, 8, 4, 2000, 10, 256, 64 * K, 64 * K},
      {"gfx942", 9, 304, 192, 2100, 8, 512, 64 * K, 64 * K},
      {"gfx950", 9, 256, 288, 2400, 8, 512, 160 * K, 160 * K},
      {"gfx1010", 10, 20, 8, 1905, 20, 1024, 64 * K, 128 * K},
      {"gfx1030", 10, 40, 16, 2250, 16, 1024, 64 * K, 128 * K},
      {"gfx1100", 11, 48, 24, 2500, 16, 1536, 64 * K, 128 * K},
      {"gfx1102", 11, 16, 8, 2655, 16, 1024, 64 * K, 128 * K},
      {"gfx1151", 11, 20, 32, 2900, 16, 1536, 64 * K, 128 * K},
      {"gfx1152", 11, 4, 8, 3000, 16, 1024, 64 * K, 128 * K},
      {"gfx1200", 12, 16, 16, 3130, 16, 1536, 64 * K, 128 * K},
      {"gfx1201", 12, 32, 16, 2970, 16, 1536, 64 * K, 128 * K},
      {"gfx1250", 12, 256, 432, 2400, 16, 1024, 320 * K, 320 * K}};
  StringRef Processor = TargetID.split(':').first;
  Model Result = Known[0];
  for (const Model &M : Known) {
    // A generic target stands for the first GPU of its family.
    if (Processor == familyOf(M.TargetID))
      return M;
    if (versionOf(M.TargetID) <= versionOf(Processor))
      Result = M;
  }
  Result.TargetID = TargetID;
  return Result;
}

const Model &hip_emulate::model(StringRef Offered) {
  static const Model &Chosen = *new Model([&] {
    const char *Named = std::getenv(GPUVariable);
    if (Named && *Named)
      return describe(Named);
    std::string First = Offered.empty() ? firstRegisteredGPU() : Offered.str();
    return describe(First.empty() ? "gfx942" : First);
  }());
  return Chosen;
}
