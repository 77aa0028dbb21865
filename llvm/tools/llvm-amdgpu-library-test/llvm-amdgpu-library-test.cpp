//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Uses the interpreter's library as the command cannot: with several launches,
/// freed memory, and threads. It prints what happens, and
/// test/tools/llvm-amdgpu-run/library.ll has the kernels and the checks.
///
//===----------------------------------------------------------------------===//

#include "Device/Device.h"
#include "Machine/Executor.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/raw_ostream.h"
#include <thread>

using namespace llvm;
using namespace llvm::amdgpu_run;

static const ExitOnError Check("llvm-amdgpu-library-test: ");

static void print(StringRef Label, Error E) {
  outs() << Label << ": " << (E ? toString(std::move(E)) : "success") << '\n';
}

namespace {
class Tester {
public:
  explicit Tester(MemoryBufferRef File) : Object(Check(Machine.load(File))) {}

  void testFault();
  void testFree();
  void testLaunchMemory();
  void testThreads();

private:
  uint64_t allocate(const char *Name, size_t Words) {
    return Check(Global.allocate(Name, std::vector<uint8_t>(8 * Words)));
  }
  uint64_t word(uint64_t Buffer, size_t N) const {
    return support::endian::read64le(&Global.nearest(Buffer)->Bytes[8 * N]);
  }
  Error launch(StringRef Name, uint64_t Buffer, uint64_t Number,
               const LaunchOptions &Options = {});

  Device Machine;
  Memory &Global = Machine.memory();
  std::unique_ptr<LoadedObject> Object;
};
} // namespace

/// Every kernel takes a pointer and a 64-bit number.
Error Tester::launch(StringRef Name, uint64_t Buffer, uint64_t Number,
                     const LaunchOptions &Options) {
  Argument Arguments[] = {{Argument::Buffer, std::vector<uint8_t>(8), 8},
                          {Argument::Value, std::vector<uint8_t>(8), 8}};
  support::endian::write64le(Arguments[0].Bytes.data(), Buffer);
  support::endian::write64le(Arguments[1].Bytes.data(), Number);
  const Kernel &K = Check(Object->file().findKernel(Name));
  return Executor().run(Check(Launch::create(*Object, K, Options, Arguments)));
}

void Tester::testFault() {
  uint64_t Buffer = allocate("the pair", 2);
  LaunchOptions TwoLanes{{1, 1, 1}, {2, 1, 1}};
  print("first lane out of bounds", launch("store", Buffer, -1, TwoLanes));
  outs() << "contents: " << word(Buffer, 0) << ' ' << word(Buffer, 1) << '\n';
  print("in bounds", launch("store", Buffer, 0, TwoLanes));
  outs() << "contents: " << word(Buffer, 0) << ' ' << word(Buffer, 1) << '\n';

  Check(handleErrors(
      launch("store", allocate("the rows", 330), 0, {{4, 1, 1}, {128, 1, 1}}),
      [](const Fault &F) {
        outs() << "fields: " << (F.Kind == FaultKind::OutOfBounds) << " 0x"
               << Twine::utohexstr(F.PC) << ' ' << F.GroupID[0] << ' '
               << F.WaveIndex << '\n';
      }));
}

void Tester::testFree() {
  uint64_t Old = allocate("the old buffer", 1);
  print("free inside", Global.free(Old + 4));
  print("free", Global.free(Old));
  print("free again", Global.free(Old));
  print("free the code", Global.free(Object->base()));
  uint64_t New = allocate("the new buffer", 1);
  print("old", launch("store", Old, 0));
  print("new", launch("store", New, 0));
}

void Tester::testLaunchMemory() {
  uint64_t Buffer = allocate("the pointer", 1);
  Check(launch("leak", Buffer, 0));
  print("kernarg", launch("store", word(Buffer, 0), 0));
  // These use up the addresses that lie far apart.
  for (unsigned N = 0; N != 2000; ++N)
    Check(launch("store", Buffer, 0));

  std::vector<uint64_t> All;
  while (All.size() != 10000)
    All.push_back(allocate("one of many", 1));
  print("many", launch("store", All[5000], 1));
  for (uint64_t Each : All)
    Check(Global.free(Each));
}

void Tester::testThreads() {
  uint64_t Counters = allocate("the counters", 3);
  auto Count = [&] { Check(launch("count", Counters, 50000)); };
  std::thread Other(Count);
  Count();
  Other.join();
  outs() << "counters: " << word(Counters, 0) << ' ' << word(Counters, 1)
         << '\n';

  // The second launch returns once the first is using the buffer.
  uint64_t Flag = allocate("the flag", 1);
  Other =
      std::thread([&] { print("freed meanwhile", launch("repeat", Flag, 1)); });
  Check(launch("await", Flag, 1));
  Check(Global.free(Flag));
  Other.join();
}

int main(int Argc, char **Argv) {
  InitLLVM Init(Argc, Argv);
  if (Argc != 2)
    Check(createStringError("expected one argument, a code object"));
  Tester T(*Check(errorOrToExpected(MemoryBuffer::getFile(Argv[1]))));
  T.testFault();
  T.testFree();
  T.testLaunchMemory();
  T.testThreads();
  return 0;
}
