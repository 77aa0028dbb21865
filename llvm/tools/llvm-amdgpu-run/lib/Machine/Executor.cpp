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

#include "Machine/Executor.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace llvm::amdgpu_run;

/// How many instructions a wave executes before the next has its turn.
static constexpr unsigned TurnLength = 4096;

/// Makes an error of the fault that \p W recorded.
static Error reportFault(const Launch &L, const Wave &W) {
  auto F = std::make_unique<Fault>();
  F->Kind = W.firstFault().Kind;
  F->Cause = W.firstFault().Cause;
  F->PC = W.PC - L.object().base();
  F->Place = L.object().file().describe(F->PC);
  if (const DecodedInstruction *I = L.program().at(W.PC))
    F->InstructionText = I->Text;
  F->GroupID = W.Group.ID;
  F->WaveIndex = W.Index;
  return Error(std::move(F));
}

void Executor::trace(const Launch &L, const Wave &W,
                     const DecodedInstruction &I) {
  raw_ostream &OS = *Options.Trace;
  OS << describeWave(W.Group.ID, W.Index) << ' '
     << L.object().file().describe(W.PC - L.object().base())
     << " exec=" << format_hex_no_prefix(W.exec(), W.Size / 4);
  if (W.Target.IsGFX125)
    OS << " banks=" << format_hex_no_prefix(W.banks(), 2);
  OS << ": " << I.Text << '\n';
}

inline void Executor::step(const Launch &L, Wave &W) {
  const DecodedInstruction *I = L.program().at(W.NextPC);
  if (!I)
    return W.fail(FaultKind::NotCode, "control reaches address 0x" +
                                          Twine::utohexstr(W.NextPC) +
                                          ", which is not code,");
  W.PC = W.NextPC;
  W.NextPC += I->Size;
  if (Steps == Options.MaxSteps)
    return W.fail(FaultKind::StepLimit, "exceeded the step limit of " +
                                            Twine(Steps) + " instructions");
  ++Steps;
  ++W.Steps;
  if (Options.Trace)
    trace(L, W, *I);
  if (!I->Execute)
    return W.fail(FaultKind::Unsupported, "unknown or unsupported instruction");
  I->Execute(W);
}

Error Executor::runGroup(const Launch &L, MemoryView &Global,
                         const Dimensions &ID) {
  Workgroup Group{L.program().target(),
                  Global,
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
    for (Wave &W : Waves) {
      for (unsigned N = 0; N != TurnLength && W.canRun(); ++N) {
        step(L, W);
        if (W.hasFault())
          return reportFault(L, W);
      }
    }
    if (Steps == Before) {
      Wave &W = *find_if(Waves, [](const Wave &W) { return !W.Ended; });
      W.fail(FaultKind::Deadlock, "deadlock: every wave waits for a barrier");
      return reportFault(L, W);
    }
  }
  return Error::success();
}

Error Executor::run(Launch L) {
  // A parameter may live until the end of the caller's statement.
  const Launch Running = std::move(L);
  MemoryView Global(Running.object().memory());
  for (uint32_t Z = 0; Z != Running.grid()[2]; ++Z)
    for (uint32_t Y = 0; Y != Running.grid()[1]; ++Y)
      for (uint32_t X = 0; X != Running.grid()[0]; ++X)
        if (Error E = runGroup(Running, Global, {X, Y, Z}))
          return E;
  return Error::success();
}
