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
#include "llvm/ADT/Twine.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace llvm::amdgpu_run;

char Fault::ID;

std::string amdgpu_run::describeWave(const Dimensions &GroupID,
                                     unsigned WaveIndex) {
  auto [X, Y, Z] = GroupID;
  return ("group " + Twine(X) + "," + Twine(Y) + "," + Twine(Z) + " wave " +
          Twine(WaveIndex))
      .str();
}

void Fault::log(raw_ostream &OS) const {
  OS << Cause << " at PC " << Place << " in "
     << describeWave(GroupID, WaveIndex);
  if (!InstructionText.empty())
    OS << ": " << InstructionText;
}
