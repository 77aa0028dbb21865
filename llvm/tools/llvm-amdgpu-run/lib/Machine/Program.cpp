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
#include "Machine/Wave.h"

using namespace llvm;
using namespace llvm::amdgpu_run;

const DecodedInstruction *Program::decode(uint64_t Offset) {
  std::lock_guard<std::mutex> Guard(Lock);
  std::atomic<const DecodedInstruction *> &Entry = Cache[Offset / 4];
  // Another thread may have come first.
  if (const DecodedInstruction *I = Entry)
    return I;
  Disassembly Read = Reader->read(Code, Offset);
  DecodedInstruction &I = Decoded.emplace_back();
  I.Address = CodeAddress + Offset;
  I.End = I.Address + Read.Size;
  I.Text = std::move(Read.Text);
  if (Read.IsInstruction)
    I.Execute = Meanings.bind(I.Text, Read.FirstWord, target());
  I.IsSupported = bool(I.Execute);
  if (I.IsSupported) {
    I.Registers = RegisterCounts::of(I.Text).packed();
    I.Effect = Completion::of(I.Text);
  } else {
    I.Execute = [](Wave &W) {
      W.fail(FaultKind::Unsupported, "unknown or unsupported instruction");
    };
  }
  Entry = &I;
  return &I;
}
