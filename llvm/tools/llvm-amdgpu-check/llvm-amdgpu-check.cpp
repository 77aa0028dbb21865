//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Checks AMDGPU machine code for missing waits and hazards, on every path.
///
//===----------------------------------------------------------------------===//

#include "CodeObject/Bundle.h"
#include "CodeObject/SourceLines.h"
#include "Cycles.h"
#include "Objects.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;
using namespace llvm::amdgpu_check;

static constexpr StringLiteral ToolName = "llvm-amdgpu-check";

static cl::OptionCategory Category("Checker options");
static cl::list<std::string>
    Inputs(cl::Positional, cl::OneOrMore,
           cl::desc("<code objects, objects or HIP programs>"),
           cl::cat(Category));
static cl::opt<bool> PrintCycles(
    "cycles",
    cl::desc("Check nothing; print an estimate of each function's cycles"),
    cl::cat(Category));
static cl::opt<bool>
    Wave64("wave64",
           cl::desc("Take a file that has no kernel descriptor for wave64"),
           cl::cat(Category));

namespace {
/// Checks one code object.
class Run {
public:
  Run(StringRef Path, MemoryBufferRef File, Object &Code)
      : Path(Path), File(File), Code(Code) {}

  /// Gives the number of findings.
  Expected<unsigned> check();

private:
  void print(const Routine &R);
  std::string describe(const Routine &R, unsigned Index);
  Error checkCallees();

  StringRef Path;
  MemoryBufferRef File;
  Object &Code;
  std::optional<SourceLines> Lines;
  unsigned Count = 0;
  /// Each function without its code, and the registers that it names.
  std::vector<std::pair<Routine, RegisterCounts>> Checked;
};
} // namespace

std::string Run::describe(const Routine &R, unsigned Index) {
  if (!Lines)
    Lines.emplace(File);
  const Instr &I = R.Code[Index];
  std::string Line = Lines->describe(I.Address);
  return ("0x" + Twine::utohexstr(I.Address) + ": " + I.Text +
          (Line.empty() ? "" : "  at " + Line))
      .str();
}

void Run::print(const Routine &R) {
  for (const Finding &F : make_second_range(R.Findings)) {
    outs() << Path << ": " << R.Target->Name << ": " << demangle(R.Name)
           << ": ";
    if (F.Rule)
      WithColor::error(outs()) << F.Message << " [" << F.Rule << "]\n";
    else
      WithColor::note(outs()) << F.Message << '\n';
    if (F.Cause)
      outs() << "  after " << describe(R, *F.Cause) << '\n';
    outs() << "  here  " << describe(R, F.At) << '\n';
    Count += F.Rule != nullptr;
  }
}

/// A function has the registers of each kernel that calls it.
Error Run::checkCallees() {
  std::map<uint64_t, size_t> ByAddress;
  for (auto [N, S] : enumerate(Code.Symbols))
    ByAddress[S.Address] = N;
  std::set<size_t> Reported;
  for (const Routine &Kernel : make_first_range(Checked)) {
    if (!Kernel.Available)
      break;
    SetVector<uint64_t> Reached(from_range, Kernel.Callees);
    for (size_t N = 0; N != Reached.size(); ++N) {
      auto It = ByAddress.find(Reached[N]);
      if (It == ByAddress.end())
        continue;
      const auto &[Callee, Needs] = Checked[It->second];
      Reached.insert_range(Callee.Callees);
      if (RegisterCounts::fit(Needs.packed(), Kernel.Available->packed()) ||
          !Reported.insert(It->second).second)
        continue;
      Expected<Routine> R = Code.decode(It->second);
      if (!R)
        return R.takeError();
      R->Findings.clear();
      checkBanks(*R);
      checkRegisters(*R, Kernel);
      print(*R);
    }
  }
  return Error::success();
}

Expected<unsigned> Run::check() {
  for (size_t N = 0; N != Code.Symbols.size(); ++N) {
    Expected<Routine> R = Code.decode(N);
    if (!R)
      return R.takeError();
    checkBanks(*R);
    if (PrintCycles) {
      Estimate E = estimateCycles(*R);
      outs() << format("%.0f\t%.0f\t%.0f\t%u\t", E.cycles(), E.Latency,
                       E.busiest(), E.Waves)
             << R->Target->Name << '\t' << R->Name << '\n';
      continue;
    }
    for (auto *Check : {checkCounters, checkForwarding, checkHazards,
                        checkScalarReads, checkStatics})
      Check(*R);
    if (R->Available)
      checkRegisters(*R, *R);
    print(*R);
    RegisterCounts Needs = registersOf(R->Code, *R->Target);
    R->Code = std::vector<Instr>();
    Checked.emplace_back(std::move(*R), Needs);
  }
  if (Code.IsLinked && !PrintCycles)
    if (Error E = checkCallees())
      return E;
  return Count;
}

static Expected<unsigned> checkFile(StringRef Path) {
  std::unique_ptr<MemoryBuffer> File;
  std::vector<DeviceCode> Found;
  if (Error E =
          errorOrToExpected(MemoryBuffer::getFileOrSTDIN(Path)).moveInto(File))
    return E;
  if (Error E = extractCodeObjects(*File).moveInto(Found))
    return E;
  unsigned Count = 0;
  for (const DeviceCode &Each : Found) {
    Expected<Object> Code = Object::read(*Each.Contents);
    if (!Code)
      return Code.takeError();
    Code->IsWave64 = Wave64;
    if (Code->Symbols.empty() && Found.size() == 1)
      WithColor::note(outs() << Path << ": ")
          << "no symbol has the type of a function, so nothing is checked\n";
    Expected<unsigned> More = Run(Path, *Each.Contents, *Code).check();
    if (!More)
      return More;
    Count += *More;
  }
  return Count;
}

int main(int Argc, char **Argv) {
  constexpr int Findings = 1, BadInput = 2;
  InitLLVM Init(Argc, Argv);
  cl::HideUnrelatedOptions({&Category, &getColorCategory()});
  if (!cl::ParseCommandLineOptions(
          Argc, Argv, "Checks waits and hazards in AMDGPU code\n", &errs()))
    return BadInput;
  if (PrintCycles)
    outs() << "cycles\tlatency\tbusy\twaves\tgpu\tfunction\n";
  int Status = 0;
  for (StringRef Path : Inputs) {
    Expected<unsigned> Count = checkFile(Path);
    outs().flush();
    if (!Count)
      WithColor::error(errs(), ToolName)
          << toString(createFileError(Path, Count.takeError())) << '\n';
    Status = std::max(Status, !Count ? BadInput : *Count ? Findings : 0);
  }
  return Status;
}
