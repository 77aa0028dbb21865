//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Fills the cache of decoded instructions.
///
//===----------------------------------------------------------------------===//

#include "Machine/Program.h"

using namespace llvm;
using namespace llvm::amdgpu_run;

const DecodedInstruction *Program::decode(uint64_t Offset) {
  std::lock_guard<std::mutex> Guard(Lock);
  std::atomic<const DecodedInstruction *> &Entry = Cache[Offset / 4];
  // Another thread may have come first.
  if (const DecodedInstruction *I = Entry)
    return I;
  Decoded.push_back({Reader->read(Code, Offset), nullptr});
  DecodedInstruction &I = Decoded.back();
  if (I.IsInstruction)
    I.Execute = Meanings.bind(I.Text, I.FirstWord, target());
  Entry = &I;
  return &I;
}
