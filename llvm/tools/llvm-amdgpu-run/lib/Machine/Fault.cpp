//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The message of a fault.
///
//===----------------------------------------------------------------------===//

#include "Machine/Fault.h"
#include "CodeObject/SourceLines.h"
#include "llvm/ADT/Twine.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace llvm::amdgpu_run;

char Fault::ID;

std::string amdgpu_run::describeID(const Dimensions &ID) {
  return (Twine(ID[0]) + "," + Twine(ID[1]) + "," + Twine(ID[2])).str();
}

std::string amdgpu_run::describeWave(const Dimensions &GroupID,
                                     unsigned WaveIndex) {
  return "group " + describeID(GroupID) + " wave " + std::to_string(WaveIndex);
}

std::string Fault::explain(MemoryBufferRef File) const {
  SourceLines Lines(File);
  std::string Text;
  if (WorkItem)
    Text += "  by work-item " + describeID(*WorkItem) + " of group " +
            describeID(GroupID) + "\n";
  if (std::string Line = Lines.describe(PC); !Line.empty())
    Text += "  at " + Line + "\n";
  if (OtherPC) {
    std::string Line = Lines.describe(*OtherPC);
    Text += "  the earlier access is at " +
            (Line.empty() ? "PC 0x" + Twine::utohexstr(*OtherPC).str() : Line) +
            "\n";
  }
  return Text;
}

void Fault::log(raw_ostream &OS) const {
  OS << Cause << " at PC " << Place << " in "
     << describeWave(GroupID, WaveIndex);
  if (!InstructionText.empty())
    OS << ": " << InstructionText;
}
