//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The instruction loop.
///
//===----------------------------------------------------------------------===//

#include "Executor.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace llvm::amdgpu_run;

/// How many instructions a wave executes before the next has its turn.
static constexpr unsigned TurnLength = 4096;

static std::string describeWave(const Wave &W) {
  auto [X, Y, Z] = W.Group.ID;
  return ("group " + Twine(X) + "," + Twine(Y) + "," + Twine(Z) + " wave " +
          Twine(W.Index))
      .str();
}

void Executor::reportFault(const Wave &W, const Twine &Message) {
  const DecodedInstruction *I = Code.at(W.PC);
  OnFault(Message + " at PC " + Object.describe(W.PC) + " in " +
          describeWave(W) + (I ? ": " + I->Text : ""));
}

void Executor::trace(const Wave &W, const DecodedInstruction &I) {
  raw_ostream &OS = *Options.Trace;
  OS << describeWave(W) << ' ' << Object.describe(W.PC)
     << " exec=" << format_hex_no_prefix(W.exec(), W.Size / 4);
  if (W.Target.IsGFX125)
    OS << " banks=" << format_hex_no_prefix(W.banks(), 2);
  OS << ": " << I.Text << '\n';
}

void Executor::step(Wave &W) {
  const DecodedInstruction *I = Code.at(W.NextPC);
  if (!I)
    W.fail("control reaches address 0x" + Twine::utohexstr(W.NextPC) +
           ", which is not code,");
  W.PC = W.NextPC;
  W.NextPC += I->Size;
  if (Steps == Options.MaxSteps)
    W.fail("exceeded the step limit of " + Twine(Steps) +
           " instructions (--max-steps)");
  ++Steps;
  ++W.Steps;
  if (Options.Trace)
    trace(W, *I);
  if (!I->Execute)
    W.fail("unknown or unsupported instruction");
  I->Execute(W);
}

void Executor::runGroup(const Launch &L, const Dimensions &ID) {
  auto Report = [&](const Wave &W, const Twine &Message) {
    reportFault(W, Message);
  };
  Workgroup Group{Code.target(),
                  Global,
                  Report,
                  ID,
                  std::vector<uint8_t>(L.ldsSize(), FillByte),
                  L.scratchSize(),
                  Options.CheckBanks};
  std::vector<Wave> Waves;
  Waves.reserve(L.wavesPerGroup());
  for (unsigned N = 0; N != L.wavesPerGroup(); ++N)
    L.initialize(Waves.emplace_back(Group, N));

  while (Group.LiveWaves) {
    uint64_t Before = Steps;
    for (Wave &W : Waves)
      for (unsigned N = 0; N != TurnLength && W.canRun(); ++N)
        step(W);
    if (Steps == Before)
      find_if(Waves, [](const Wave &W) {
        return !W.Ended;
      })->fail("deadlock: every wave waits for a barrier");
  }
}

void Executor::run(const Launch &L) {
  for (uint32_t Z = 0; Z != L.grid()[2]; ++Z)
    for (uint32_t Y = 0; Y != L.grid()[1]; ++Y)
      for (uint32_t X = 0; X != L.grid()[0]; ++X)
        runGroup(L, {X, Y, Z});
}
