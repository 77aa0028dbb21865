//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The granules of the kernel descriptor, from AMDGPUUsage.
///
//===----------------------------------------------------------------------===//

#include "Decode/Registers.h"
#include "Decode/Instruction.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::amdgpu_run;

RegisterCounts RegisterCounts::of(const Kernel &K, const GPU &Target) {
  uint32_t First = K.Descriptor.compute_pgm_rsrc1;
  unsigned Granule = Target.IsGFX125                                       ? 16
                     : Target.HasUnifiedRegisters || Target.WaveSize == 32 ? 8
                                                                           : 4;
  unsigned Vector = ((First & 63) + 1) * Granule;
  RegisterCounts Counts;
  Counts.VGPRs = Vector;
  if (Target.HasUnifiedRegisters) {
    unsigned Offset = ((K.Descriptor.compute_pgm_rsrc3 & 63) + 1) * 4;
    Counts.VGPRs = std::min(Offset, Vector);
    Counts.AGPRs = Vector - Counts.VGPRs;
  } else if (Target.Name == "gfx908") {
    Counts.AGPRs = Vector;
  }
  Counts.SGPRs = Target.Generation >= 10 ? VCC : ((First >> 6 & 15) + 1) * 8;
  return Counts;
}

RegisterCounts RegisterCounts::of(StringRef Text) {
  RegisterCounts Counts;
  for (StringRef Half : split(Text, "::")) {
    for (const Operand &Op : Instruction(Half, 0).Operands) {
      uint16_t End = Op.Reg + Op.Count;
      if (Op.Kind == Operand::Scalar && Op.Reg < VCC)
        Counts.SGPRs = std::max(Counts.SGPRs, End);
      else if (Op.isVector() && Op.Reg >= FirstAGPR)
        Counts.AGPRs = std::max<uint16_t>(Counts.AGPRs, End - FirstAGPR);
      else if (Op.isVector())
        Counts.VGPRs = std::max(Counts.VGPRs, End);
    }
  }
  return Counts;
}

std::string
RegisterCounts::describeExcess(const RegisterCounts &Available) const {
  auto Describe = [](StringRef Kind, unsigned Needed, unsigned Count) {
    return (Kind.take_front().lower() + Twine(Needed - 1) + " is beyond the " +
            Twine(Count) + " " + Kind + " of the kernel descriptor")
        .str();
  };
  if (VGPRs > Available.VGPRs)
    return Describe("VGPRs", VGPRs, Available.VGPRs);
  if (AGPRs > Available.AGPRs)
    return Describe("AGPRs", AGPRs, Available.AGPRs);
  return Describe("SGPRs", SGPRs, Available.SGPRs);
}
