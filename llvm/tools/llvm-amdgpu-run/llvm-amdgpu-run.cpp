//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Runs a kernel of an AMDGPU code object on the host, by interpreting its
/// machine code.
///
//===----------------------------------------------------------------------===//

#include "Arguments.h"
#include "Device/Device.h"
#include "Input.h"
#include "Machine/Executor.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;
using namespace llvm::amdgpu_run;

static constexpr StringLiteral ToolName = "llvm-amdgpu-run";

static cl::OptionCategory Category("Interpreter options");

static cl::list<std::string> Inputs(cl::Positional, cl::OneOrMore,
                                    cl::desc("<code object or HIP program>"),
                                    cl::cat(Category));
static cl::opt<std::string>
    GPUName("gpu",
            cl::desc("Whose code to take from a bundle (default: the first)"),
            cl::value_desc("name"), cl::cat(Category));
static cl::list<std::string>
    KernelNames("kernel",
                cl::desc("The kernel to run; if there are several, each gets\n"
                         "its own copy of the arguments"),
                cl::value_desc("name"), cl::cat(Category));
static cl::opt<std::string> Grid("grid", cl::init("1"),
                                 cl::desc("Workgroups in the grid (default 1)"),
                                 cl::value_desc("x[,y[,z]]"),
                                 cl::cat(Category));
static cl::opt<std::string>
    Block("block", cl::init("1"),
          cl::desc("Work-items in a workgroup (default 1)"),
          cl::value_desc("x[,y[,z]]"), cl::cat(Category));
static cl::opt<std::string>
    Items("items",
          cl::desc("Work-items in the grid, in place of --grid; the\n"
                   "last workgroups may be smaller"),
          cl::value_desc("x[,y[,z]]"), cl::cat(Category));
static cl::list<std::string>
    Args("arg",
         cl::desc("The next kernel argument: TYPE:VALUES, in:TYPE:VALUES,\n"
                  "inout:TYPE:VALUES, out:TYPE:COUNT, lds:BYTES or\n"
                  "struct:FIELD/FIELD/...; TYPE is u8 to u64, i8 to i64,\n"
                  "f16, bf16, f32 or f64; VALUES may be @FILE"),
         cl::value_desc("argument"), cl::cat(Category));
static cl::opt<unsigned> DynamicLDS("dynamic-lds",
                                    cl::desc("LDS beyond the fixed size"),
                                    cl::value_desc("bytes"), cl::cat(Category));
static cl::opt<unsigned>
    DynamicStack("dynamic-stack", cl::init(128 * 1024),
                 cl::desc("Scratch per lane for recursion and dynamic allocas\n"
                          "(default 131072)"),
                 cl::value_desc("bytes"), cl::cat(Category));
static cl::opt<uint64_t>
    MaxSteps("max-steps", cl::init(100'000'000),
             cl::desc("Fail after this many wave instructions\n"
                      "(default 100000000)"),
             cl::value_desc("count"), cl::cat(Category));
static cl::opt<bool> Trace("trace",
                           cl::desc("Print each instruction to standard error"),
                           cl::cat(Category));
static cl::opt<bool> PrintCount(
    "count",
    cl::desc("Print the number of wave instructions to standard error"),
    cl::cat(Category));
static cl::opt<bool>
    CheckBanks("check-banks",
               cl::desc("Fail on code that breaks the conventions for VGPR "
                        "banks"),
               cl::cat(Category));
static cl::opt<bool> CheckRaces("check-races",
                                cl::desc("Fail on a race in LDS"),
                                cl::cat(Category));
static cl::opt<unsigned>
    Threads("jobs", cl::init(1),
            cl::desc("Host threads that run workgroups (default 1)"),
            cl::value_desc("count"), cl::cat(Category));
static cl::opt<bool>
    FastPaths("fast-paths", cl::init(true), cl::Hidden,
              cl::desc("Run common instructions for all lanes at once"),
              cl::cat(Category));
static cl::opt<bool> ListUnsupported(
    "list-unsupported",
    cl::desc("Run nothing; list the unsupported instructions of all functions"),
    cl::cat(Category));

[[noreturn]] static void fail(const Twine &Message) {
  WithColor::error(errs(), ToolName) << Message << '\n';
  errs().flush();
  std::exit(1);
}

static void check(Error E) {
  if (E)
    fail(toString(std::move(E)));
}

template <typename T> static T check(Expected<T> Value) {
  check(Value.takeError());
  return std::forward<T>(*Value);
}

static Dimensions parseDimensions(const cl::opt<std::string> &Option) {
  SmallVector<StringRef, 3> Words;
  StringRef(Option).split(Words, ',', /*MaxSplit=*/2);
  Dimensions Sizes = {1, 1, 1};
  for (auto [Word, Size] : zip(Words, Sizes))
    if (Word.getAsInteger(10, Size) || !Size)
      fail("--" + Option.ArgStr +
           " takes one to three positive numbers, not '" + Option + "'");
  return Sizes;
}

static LaunchOptions parseLaunch() {
  LaunchOptions Options{parseDimensions(Grid), parseDimensions(Block),
                        DynamicLDS, DynamicStack};
  Options.IsCooperative = true;
  if (!Items.getNumOccurrences())
    return Options;
  if (Grid.getNumOccurrences())
    fail("give --grid or --items, not both");
  for (auto [N, Count] : enumerate(parseDimensions(Items))) {
    Options.Grid[N] = divideCeil(Count, Options.Block[N]);
    Options.Remainder[N] = Count % Options.Block[N];
  }
  return Options;
}

static StringRef inputName() {
  for (StringRef Word : Inputs)
    if (Word.consume_front("@"))
      fail("cannot read the options in '" + Word + "': there is no such file");
  if (Inputs.size() > 1)
    fail("unexpected word '" + Inputs[1] + "' after '" + Inputs[0] +
         "'; each kernel argument needs --arg=, and its values no spaces");
  return Inputs[0];
}

/// Prints the first use of each unsupported mnemonic, and tells if there is
/// any.
static bool listUnsupported(const LoadedObject &Object, Program &Code) {
  StringSet<> Seen;
  for (const auto &[Start, F] : Object.file().Functions) {
    for (uint64_t PC = Start; PC - Start < F.Size;) {
      const DecodedInstruction *I = Code.at(Object.base() + PC);
      if (!I)
        break;
      if (!I->IsSupported && Seen.insert(getToken(I->Text).first).second)
        outs() << Object.file().describe(PC) << ": " << I->Text << '\n';
      PC += I->End - I->Address;
    }
  }
  return !Seen.empty();
}

static void run(Executor &Runner, Launch L, MemoryBufferRef File) {
  check(handleErrors(Runner.run(std::move(L)), [&](Fault &F) {
    if (F.Kind == FaultKind::StepLimit)
      F.Cause += (" (--" + MaxSteps.ArgStr + ")").str();
    return createStringError(
        StringRef(F.message() + "\n" + F.explain(File)).rtrim());
  }));
}

int main(int Argc, char **Argv) {
  InitLLVM Init(Argc, Argv);
  cl::HideUnrelatedOptions({&Category, &getColorCategory()});
  cl::ParseCommandLineOptions(Argc, Argv, "AMDGPU machine code interpreter\n");

  Device Machine(FastPaths);
  Input In = check(Input::read(inputName(), GPUName));
  if (ListUnsupported) {
    bool Found = false;
    for (const DeviceCode &Code : In.objects()) {
      std::unique_ptr<LoadedObject> Object = check(In.load(Code, Machine));
      const auto &Kernels = Object->file().Kernels;
      Found |= listUnsupported(
          *Object, check(Object->program(
                       Kernels.empty() ? Kernel() : Kernels.begin()->second)));
    }
    return Found;
  }

  std::vector<std::string> Names = KernelNames;
  if (Names.empty())
    Names.push_back(check(In.onlyKernel()));
  const DeviceCode &Code = check(In.objectWith(Names.front()));
  std::unique_ptr<LoadedObject> Object = check(In.load(Code, Machine));
  SmallVector<const Kernel *> Kernels;
  for (StringRef Name : Names)
    Kernels.push_back(&check(Object->file().findKernel(Name)));
  check(Object->program(*Kernels.front()).takeError());

  if (Trace)
    errs().SetBufferSize(1 << 16);
  Executor Runner(
      {MaxSteps, Trace ? &errs() : nullptr, CheckBanks, CheckRaces, Threads});
  // The runtime runs the constructors of globals when it loads a code object.
  const Kernel *Initializer = Object->file().initializer();
  for (const Kernel *K : Kernels) {
    ArgumentList Arguments(Machine.memory());
    for (StringRef Text : Args)
      check(Arguments.add(Text));
    Launch Main = check(
        Launch::create(*Object, *K, parseLaunch(), Arguments.arguments()));
    if (Initializer && Initializer != K) {
      LaunchOptions Single;
      Single.DynamicStack = DynamicStack;
      run(Runner, check(Launch::create(*Object, *Initializer, Single, {})),
          *Code.Contents);
    }
    Initializer = nullptr;
    run(Runner, std::move(Main), *Code.Contents);
    errs().flush();
    Arguments.printOutputs(outs());
    outs().flush();
  }

  if (PrintCount)
    errs() << Runner.steps() << " wave instructions\n";
  errs().flush();
  return 0;
}
