//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The instruction loop, and the order of waves and workgroups.
///
//===----------------------------------------------------------------------===//

#include "Machine/Executor.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/raw_ostream.h"
#include <cfenv>
#include <chrono>
#include <list>
#include <thread>

using namespace llvm;
using namespace llvm::amdgpu_run;
using Clock = std::chrono::steady_clock;

/// How many instructions a wave executes before the next has its turn.
static constexpr uint64_t TurnLength = 4096;
/// A launch with fewer instructions than this is not worth another thread.
static constexpr uint64_t StepsBeforeThreads = 20'000;
/// After so many instructions a workgroup may be spinning on a later one.
static constexpr uint64_t StepsBeforeCompany = 4'000'000;
/// How long all waves may sleep. Only the host could still wake them.
static constexpr std::chrono::seconds Patience(5);

namespace {
/// What the threads of one launch share.
struct Dispatch {
  Dispatch(const Launch &L, const ExecutorOptions &Options, uint64_t Steps,
           Profile &Executed)
      : L(L), Options(Options), Steps(Steps), Executed(Executed) {}

  const Launch &L;
  const ExecutorOptions &Options;
  std::atomic<uint64_t> Steps;
  std::atomic<uint64_t> NextGroup = 0;
  std::atomic<unsigned> ResidentWaves = 0;
  std::atomic<uint64_t> GridArrivals = 0;
  /// Goes up whenever any workgroup has done more than wait.
  std::atomic<uint64_t> Progress = 0;
  std::atomic<bool> HasFault = false;

  std::mutex Lock;
  /// Of several faults, that of the first workgroup.
  std::unique_ptr<Fault> FirstFault;
  Profile &Executed;
};

struct ResidentGroup {
  Workgroup Group;
  std::vector<Wave> Waves;
};

/// One thread's part of a launch.
class Worker {
public:
  explicit Worker(Dispatch &D) : D(D), L(D.L), Global(L.object().memory()) {}

  /// Runs until nothing is left, or until the launch has done \p Steps.
  void run(uint64_t Steps = UINT64_MAX);

private:
  bool admit();
  template <bool IsWatched> void runTurn(Wave &W, uint64_t Length);
  bool runRound(ResidentGroup &R);
  void noteStall();
  void trace(const Wave &W, const DecodedInstruction &I);
  void report(const Wave &W);

  Dispatch &D;
  const Launch &L;
  MemoryView Global;
  std::list<ResidentGroup> Groups;
  /// The instructions that D.Steps does not have yet.
  uint64_t NewSteps = 0;
  Profile Executed;
  uint64_t StepsSinceAdmission = 0;
  /// D.Progress when it was last seen to change, and the time of that.
  uint64_t SeenProgress = UINT64_MAX;
  Clock::time_point SeenAt;
};
} // namespace

void Worker::report(const Wave &W) {
  auto F = std::make_unique<Fault>();
  F->Kind = W.firstFault().Kind;
  F->Cause = W.firstFault().Cause;
  if (F->Kind == FaultKind::NullAccess && !L.missingService().empty())
    F->Cause += (" (" + L.missingService() + ")").str();
  F->PC = W.PC - L.object().base();
  F->Place = L.object().file().describe(F->PC);
  if (const DecodedInstruction *I = L.program().at(W.PC))
    F->InstructionText = I->Text;
  F->GroupID = W.Group.ID;
  F->WaveIndex = W.Index;
  if (W.firstFault().Lane != MaxLanes)
    F->WorkItem = W.Group.workItem(W.Index, W.firstFault().Lane);
  if (F->Kind == FaultKind::Race)
    F->OtherPC = W.OtherPC - L.object().base();

  auto Order = [](const Fault &Of) {
    return std::tuple(Of.GroupID[2], Of.GroupID[1], Of.GroupID[0]);
  };
  std::lock_guard<std::mutex> Guard(D.Lock);
  if (!D.FirstFault || Order(*F) < Order(*D.FirstFault))
    D.FirstFault = std::move(F);
  D.HasFault = true;
}

void Worker::trace(const Wave &W, const DecodedInstruction &I) {
  std::lock_guard<std::mutex> Guard(D.Lock);
  raw_ostream &OS = *D.Options.Trace;
  OS << describeWave(W.Group.ID, W.Index) << ' '
     << L.object().file().describe(W.PC - L.object().base())
     << " exec=" << format_hex_no_prefix(W.exec(), W.Size / 4);
  if (W.Target.IsGFX125)
    OS << " banks=" << format_hex_no_prefix(W.banks(), 2);
  OS << ": " << I.Text << '\n';
}

template <bool IsWatched> void Worker::runTurn(Wave &W, uint64_t Length) {
  Program &Code = L.program();
  const uint64_t Available = W.Group.Registers.packed();
  uint64_t Step = W.Steps, End = Step + Length;
  W.Yields = W.Sleeps = false;
  for (const DecodedInstruction *I = Code.at(W.NextPC);;) {
    if (LLVM_UNLIKELY(!I))
      return W.fail(FaultKind::NotCode, "control reaches address 0x" +
                                            Twine::utohexstr(W.NextPC) +
                                            ", which is not code,");
    W.PC = I->Address;
    W.NextPC = I->End;
    if (LLVM_UNLIKELY(!RegisterCounts::fit(I->Registers, Available)))
      return W.fail(
          FaultKind::BadOperand,
          RegisterCounts::of(I->Text).describeExcess(W.Group.Registers));
    if (IsWatched && !Length)
      return W.fail(FaultKind::StepLimit, "exceeded the step limit of " +
                                              Twine(D.Options.MaxSteps) +
                                              " instructions");
    W.Steps = ++Step;
    if (IsWatched && D.Options.Trace)
      trace(W, *I);
    if (IsWatched && D.Options.MakeProfile)
      ++Executed[W.PC - L.object().base()];
    if (IsWatched && W.Group.Races)
      W.Group.Races->start(W, I->Effect);
    I->Execute(W);
    if (W.Yields || Step == End)
      return;
    if (W.NextPC != I->End) {
      I = Code.at(W.NextPC);
      continue;
    }
    const DecodedInstruction *Next = I->Next.load(std::memory_order_acquire);
    if (LLVM_UNLIKELY(!Next))
      I->Next = Next = Code.at(W.NextPC);
    I = Next;
  }
}

/// Gives each wave that can run a turn, and tells whether any of them sleeps.
bool Worker::runRound(ResidentGroup &R) {
  bool Ran = false, Sleeps = false;
  for (Wave &W : R.Waves) {
    if (!W.canRun())
      continue;
    uint64_t Before = W.Steps, Used = D.Steps + NewSteps;
    uint64_t Length = std::min(
        TurnLength, D.Options.MaxSteps - std::min(D.Options.MaxSteps, Used));
    if (D.Options.Trace || D.Options.CheckRaces || D.Options.MakeProfile ||
        !Length)
      runTurn<true>(W, Length);
    else
      runTurn<false>(W, Length);
    NewSteps += W.Steps - Before;
    if (W.Sleeps) {
      Expected<bool> Served = L.object().services().serve();
      if (!Served)
        W.fail(FaultKind::Unsupported, toString(Served.takeError()));
      else if (*Served)
        W.Sleeps = false;
    }
    if (W.hasFault()) {
      report(W);
      return false;
    }
    Ran = true;
    Sleeps |= W.Sleeps;
    R.Group.MadeProgress |= !W.Sleeps;
  }
  if (!Ran) {
    Wave &W = *find_if(R.Waves, [](const Wave &W) { return !W.Ended; });
    W.fail(FaultKind::Deadlock, "deadlock: every wave waits for a barrier");
    report(W);
  }
  return Sleeps;
}

/// Starts the next workgroup, if there is one and room for it.
bool Worker::admit() {
  if (D.NextGroup >= L.groups() ||
      (!Groups.empty() &&
       D.ResidentWaves + L.wavesPerGroup() > MaxResidentWaves / 4 * 3))
    return false;
  uint64_t N = D.NextGroup++;
  if (N >= L.groups())
    return false;
  auto [Columns, Rows, Layers] = L.grid();
  Dimensions ID = {uint32_t(N % Columns), uint32_t(N / Columns % Rows),
                   uint32_t(N / Columns / Rows)};
  const GPU &Target = L.program().target();
  Groups.push_back(
      {{Target, Global, D.GridArrivals, ID, L.groupSize(ID),
        std::vector<uint8_t>(L.ldsSize(), FillByte), L.scratchSize(),
        RegisterCounts::of(L.kernel(), Target), D.Options.CheckBanks, nullptr},
       {}});
  auto &[Group, Waves] = Groups.back();
  unsigned Count = divideCeil(Group.items(), Target.WaveSize);
  if (D.Options.CheckRaces && Count > 1 && L.ldsSize())
    Group.Races = std::make_unique<RaceChecker>(L.ldsSize(), Count);
  Waves.reserve(Count);
  for (unsigned Index = 0; Index != Count; ++Index)
    L.initialize(Waves.emplace_back(Group, Index));
  D.ResidentWaves += Count;
  StepsSinceAdmission = 0;
  return true;
}

/// Is called when this thread's waves all wait, and no more can start.
void Worker::noteStall() {
  std::this_thread::yield();
  if (uint64_t Now = D.Progress; Now != SeenProgress) {
    SeenProgress = Now;
    SeenAt = Clock::now();
  } else if (Clock::now() - SeenAt > Patience) {
    Wave &W = *find_if(Groups.front().Waves, std::mem_fn(&Wave::Sleeps));
    W.fail(FaultKind::Deadlock,
           "deadlock: every wave waits for a barrier or a flag that no other "
           "will reach");
    report(W);
  }
}

void Worker::run(uint64_t Steps) {
  // The program around the library may flush denormals, or round otherwise.
  std::fenv_t Callers;
  std::fegetenv(&Callers);
  std::fesetenv(FE_DFL_ENV);
  scope_exit Restore([&] { std::fesetenv(&Callers); });

  while (!D.HasFault && D.Steps < Steps && (!Groups.empty() || admit())) {
    bool Sleeps = false, Progressed = false;
    for (auto It = Groups.begin(); It != Groups.end() && !D.HasFault;) {
      Sleeps |= runRound(*It);
      Progressed |= std::exchange(It->Group.MadeProgress, false);
      if (It->Group.LiveWaves) {
        ++It;
        continue;
      }
      D.ResidentWaves -= It->Waves.size();
      It = Groups.erase(It);
    }
    StepsSinceAdmission += NewSteps;
    D.Steps += std::exchange(NewSteps, 0);
    if (Progressed)
      ++D.Progress;
    if (StepsSinceAdmission > StepsBeforeCompany * Groups.size())
      for (size_t N = Groups.size(); N && admit(); --N)
        ;
    if (Sleeps && !admit() && !Progressed && !D.HasFault)
      noteStall();
  }
  std::lock_guard<std::mutex> Guard(D.Lock);
  for (auto [Address, Times] : std::exchange(Executed, Profile()))
    D.Executed[Address] += Times;
}

Error Executor::run(Launch L) {
  Dispatch D(L, Options, Steps, Executed);
  Worker Own(D);
  std::vector<std::thread> Others;
  if (Options.Threads > 1) {
    Own.run(Steps + StepsBeforeThreads);
    uint64_t Waiting = L.groups() - std::min(L.groups(), D.NextGroup.load());
    while (Others.size() < std::min<uint64_t>(Options.Threads - 1, Waiting))
      Others.emplace_back([&D] { Worker(D).run(); });
  }
  Own.run();
  for (std::thread &Other : Others)
    Other.join();
  Steps = D.Steps;
  return D.FirstFault ? Error(std::move(D.FirstFault)) : Error::success();
}
