//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The ways to launch a kernel, and what becomes of its faults.
///
//===----------------------------------------------------------------------===//

#include "Launches.h"
#include "Counts.h"
#include "Models.h"
#include "llvm/Demangle/Demangle.h"

using namespace llvm;
using namespace llvm::hip_emulate;

static hipError_t statusOf(FaultKind Kind) {
  switch (Kind) {
  case FaultKind::OutOfBounds:
  case FaultKind::NullAccess:
  case FaultKind::UseAfterFree:
  case FaultKind::WriteToReadOnly:
  case FaultKind::Misaligned:
    return hipErrorIllegalAddress;
  case FaultKind::Unsupported:
    return hipErrorNotSupported;
  case FaultKind::Deadlock:
    return hipErrorLaunchTimeOut;
  default:
    return hipErrorLaunchFailure;
  }
}

/// As on a GPU, the launch succeeds, and the next call learns of a fault.
static hipError_t run(const ihipModuleSymbol_t &F, const LaunchOptions &Options,
                      ArrayRef<Argument> Arguments) {
  Expected<Launch> L = Launch::create(*F.Object, *F.Code, Options, Arguments);
  if (!L)
    return fail(hipErrorInvalidConfiguration, toString(L.takeError()));
  Executor Runner(executorOptions());
  handleAllErrors(Runner.run(std::move(*L)), [&](const Fault &Found) {
    breakDevice(statusOf(Found.Kind),
                Found.Cause + "\n  in kernel " + demangle(F.Code->Name) + "\n" +
                    Found.explain(*F.File) + "  " +
                    describeWave(Found.GroupID, Found.WaveIndex) + ", PC " +
                    Found.Place + ": " + Found.InstructionText);
  });
  if (!Runner.profile().empty())
    countLaunch(F, Runner.profile());
  return hipSuccess;
}

LaunchOptions hip_emulate::launchOptions(dim3 Grid, dim3 Block,
                                         size_t DynamicLDS) {
  // A GPU gives less, but its programs often get by on their neighbours' room.
  constexpr size_t LeastStack = 1 << 14;
  size_t Stack = 0;
  (void)hipDeviceGetLimit(&Stack, hipLimitStackSize);
  return {{Grid.x, Grid.y, Grid.z},
          {Block.x, Block.y, Block.z},
          uint32_t(std::min<size_t>(DynamicLDS, UINT32_MAX)),
          uint32_t(std::max(Stack, LeastStack))};
}

hipError_t hip_emulate::runAlone(const ihipModuleSymbol_t &Function) {
  return run(Function, launchOptions(1, 1, 0), {});
}

static ArrayRef<uint8_t> findBuffer(void **Extra) {
  const uint8_t *Bytes = nullptr;
  size_t Size = 0;
  for (; Extra && *Extra != HIP_LAUNCH_PARAM_END; Extra += 2) {
    if (*Extra == HIP_LAUNCH_PARAM_BUFFER_POINTER)
      Bytes = static_cast<uint8_t *>(Extra[1]);
    else if (*Extra == HIP_LAUNCH_PARAM_BUFFER_SIZE)
      Size = *static_cast<size_t *>(Extra[1]);
    else
      break;
  }
  return {Bytes, Bytes ? Size : 0};
}

static hipError_t copyArguments(const Kernel &K, void **Pointers, void **Extra,
                                std::vector<Argument> &Arguments) {
  if (!K.Parameters)
    return notSupported("a kernel without metadata");
  ArrayRef<uint8_t> Buffer = findBuffer(Extra);
  for (const Parameter &P : *K.Parameters) {
    if (P.isHidden())
      continue;
    if (!Pointers && P.Offset + P.Size > Buffer.size())
      return fail(hipErrorInvalidValue,
                  "too few arguments for " + demangle(K.Name));
    const uint8_t *Bytes =
        Pointers ? static_cast<uint8_t *>(Pointers[Arguments.size()])
                 : &Buffer[P.Offset];
    Arguments.push_back({Argument::Raw, {Bytes, Bytes + P.Size}});
  }
  return hipSuccess;
}

static hipError_t checkFitsAtOnce(hipFunction_t F,
                                  const LaunchOptions &Options) {
  auto Product = [](const Dimensions &D) {
    return uint64_t(D[0]) * D[1] * D[2];
  };
  int Each = 0;
  HIP_TRY(hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(
      &Each, F, Product(Options.Block), Options.DynamicLDS));
  return Product(Options.Grid) <= uint64_t(Each) * model().Processors
             ? hipSuccess
             : fail(hipErrorCooperativeLaunchTooLarge);
}

hipError_t hip_emulate::launch(const void *Stub, const LaunchOptions &Options,
                               void **Pointers, void **Extra,
                               hipStream_t Stream) {
  hipFunction_t F;
  HIP_TRY(findFunction(Stub, F));
  // Programs launch empty grids on purpose, and need not be told.
  if (is_contained(Options.Grid, 0))
    return fail(hipErrorInvalidConfiguration);
  if (Options.IsCooperative)
    HIP_TRY(checkFitsAtOnce(F, Options));
  std::vector<Argument> Arguments;
  HIP_TRY(copyArguments(*F->Code, Pointers, Extra, Arguments));
  return submit(Stream,
                [Function = *F, Options, Arguments = std::move(Arguments)] {
                  return run(Function, Options, Arguments);
                });
}

/// Records the events, if there are any, before and after a launch.
static hipError_t between(hipEvent_t Start, hipEvent_t Stop, hipStream_t Stream,
                          function_ref<hipError_t()> Call) {
  HIP_TRY(Start ? hipEventRecord(Start, Stream) : hipSuccess);
  HIP_TRY(Call());
  return Stop ? hipEventRecord(Stop, Stream) : hipSuccess;
}

namespace {
struct Configuration {
  dim3 Grid, Block;
  size_t LDS;
  hipStream_t Stream;
};
} // namespace

/// The arguments of one <<<>>> may hold another.
static thread_local SmallVector<Configuration, 2> Configurations;

// NOLINTBEGIN(bugprone-reserved-identifier)
hipError_t __hipPushCallConfiguration(dim3 Grid, dim3 Block, size_t LDS,
                                      hipStream_t Stream) {
  Configurations.push_back({Grid, Block, LDS, Stream});
  return hipSuccess;
}

hipError_t __hipPopCallConfiguration(dim3 *Grid, dim3 *Block, size_t *LDS,
                                     hipStream_t *Stream) {
  if (Configurations.empty())
    return fail(hipErrorMissingConfiguration);
  Configuration C = Configurations.pop_back_val();
  std::tie(*Grid, *Block, *LDS, *Stream) =
      std::tie(C.Grid, C.Block, C.LDS, C.Stream);
  return hipSuccess;
}
// NOLINTEND(bugprone-reserved-identifier)

hipError_t hipLaunchKernel(const void *Stub, dim3 Grid, dim3 Block,
                           void **Pointers, size_t LDS, hipStream_t Stream) {
  return launch(Stub, launchOptions(Grid, Block, LDS), Pointers, nullptr,
                Stream);
}

hipError_t hipExtLaunchKernel(const void *Stub, dim3 Grid, dim3 Block,
                              void **Pointers, size_t LDS, hipStream_t Stream,
                              hipEvent_t Start, hipEvent_t Stop, int) {
  return between(Start, Stop, Stream, [&] {
    return hipLaunchKernel(Stub, Grid, Block, Pointers, LDS, Stream);
  });
}

hipError_t hipLaunchCooperativeKernel(const void *Stub, dim3 Grid, dim3 Block,
                                      void **Pointers, unsigned LDS,
                                      hipStream_t Stream) {
  LaunchOptions Options = launchOptions(Grid, Block, LDS);
  Options.IsCooperative = true;
  return launch(Stub, Options, Pointers, nullptr, Stream);
}

hipError_t hipLaunchKernelExC(const hipLaunchConfig_t *C, const void *Stub,
                              void **Pointers) {
  if (!C)
    return fail(hipErrorInvalidValue);
  LaunchOptions Options =
      launchOptions(C->gridDim, C->blockDim, C->dynamicSmemBytes);
  for (const hipLaunchAttribute &A : ArrayRef(C->attrs, C->numAttrs)) {
    if (A.id != hipLaunchAttributeCooperative)
      return notSupported("launch attribute " + Twine(A.id));
    Options.IsCooperative = A.val.cooperative;
  }
  return launch(Stub, Options, Pointers, nullptr, C->stream);
}

hipError_t hipModuleLaunchKernel(hipFunction_t F, unsigned GridX,
                                 unsigned GridY, unsigned GridZ, unsigned X,
                                 unsigned Y, unsigned Z, unsigned LDS,
                                 hipStream_t Stream, void **Pointers,
                                 void **Extra) {
  return launch(F, launchOptions({GridX, GridY, GridZ}, {X, Y, Z}, LDS),
                Pointers, Extra, Stream);
}

hipError_t hipModuleLaunchCooperativeKernel(hipFunction_t F, unsigned GridX,
                                            unsigned GridY, unsigned GridZ,
                                            unsigned X, unsigned Y, unsigned Z,
                                            unsigned LDS, hipStream_t Stream,
                                            void **Pointers) {
  return hipLaunchCooperativeKernel(F, {GridX, GridY, GridZ}, {X, Y, Z},
                                    Pointers, LDS, Stream);
}

/// This one counts work-items, so its last workgroups may be partial.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" hipError_t
hipExtModuleLaunchKernel(hipFunction_t F, uint32_t ItemsX, uint32_t ItemsY,
                         uint32_t ItemsZ, uint32_t X, uint32_t Y, uint32_t Z,
                         size_t LDS, hipStream_t Stream, void **Pointers,
                         void **Extra, hipEvent_t Start, hipEvent_t Stop,
                         uint32_t) {
  if (!X || !Y || !Z)
    return fail(hipErrorInvalidConfiguration);
  LaunchOptions Options = launchOptions(
      {divideCeil(ItemsX, X), divideCeil(ItemsY, Y), divideCeil(ItemsZ, Z)},
      {X, Y, Z}, LDS);
  Options.Remainder = {ItemsX % X, ItemsY % Y, ItemsZ % Z};
  return between(Start, Stop, Stream,
                 [&] { return launch(F, Options, Pointers, Extra, Stream); });
}

HIP_PER_THREAD(hipLaunchCooperativeKernel);
HIP_PER_THREAD(hipLaunchKernel);
