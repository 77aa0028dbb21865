//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What a kernel needs, and how many of its workgroups fit on a processor.
///
//===----------------------------------------------------------------------===//

#include "Models.h"
#include "Modules.h"

using namespace llvm;
using namespace llvm::hip_emulate;

namespace {
struct Needs {
  const Kernel *Code;
  unsigned WaveSize;
  unsigned VGPRs;

  hipError_t find(const void *Stub);
  unsigned fixedLDS() const {
    return Code->Descriptor.group_segment_fixed_size;
  }
  int groupsPerProcessor(unsigned Block, size_t DynamicLDS) const;
};
} // namespace

hipError_t Needs::find(const void *Stub) {
  hipFunction_t F;
  HIP_TRY(findFunction(Stub, F));
  Expected<Program &> Decoded = F->Object->program(*F->Code);
  if (!Decoded)
    return fail(hipErrorInvalidImage, toString(Decoded.takeError()));
  const GPU &Target = Decoded->target();
  RegisterCounts Counts = RegisterCounts::of(*F->Code, Target);
  *this = {F->Code, Target.WaveSize,
           Counts.VGPRs + (Target.HasUnifiedRegisters ? Counts.AGPRs : 0u)};
  return hipSuccess;
}

int Needs::groupsPerProcessor(unsigned Block, size_t DynamicLDS) const {
  constexpr unsigned SIMDs = 4;
  const Model &GPU = model();
  size_t LDS = fixedLDS() + DynamicLDS;
  if (Block > Code->MaxBlockSize || LDS > GPU.LDSPerGroup)
    return 0;
  unsigned Waves =
      std::min(GPU.Waves, GPU.VGPRs * GPU.waveSize() / (VGPRs * WaveSize));
  return std::min<size_t>(SIMDs * Waves / divideCeil(Block, WaveSize),
                          GPU.LDSPerProcessor / std::max<size_t>(LDS, 1));
}

hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessor(int *Groups,
                                                        const void *Stub,
                                                        int Block, size_t LDS) {
  Needs N;
  HIP_TRY(N.find(Stub));
  return Block > 0 ? give(Groups, N.groupsPerProcessor(Block, LDS))
                   : fail(hipErrorInvalidValue);
}

hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
    int *Groups, const void *Stub, int Block, size_t LDS, unsigned) {
  return hipOccupancyMaxActiveBlocksPerMultiprocessor(Groups, Stub, Block, LDS);
}

hipError_t hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(int *Groups,
                                                              hipFunction_t F,
                                                              int Block,
                                                              size_t LDS) {
  return hipOccupancyMaxActiveBlocksPerMultiprocessor(
      Groups, static_cast<const void *>(F), Block, LDS);
}

hipError_t hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
    int *Groups, hipFunction_t F, int Block, size_t LDS, unsigned) {
  return hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(Groups, F, Block,
                                                            LDS);
}

hipError_t hipOccupancyMaxPotentialBlockSize(int *Grid, int *Block,
                                             const void *Stub, size_t LDS,
                                             int Limit) {
  Needs N;
  HIP_TRY(N.find(Stub));
  unsigned Most =
      std::min<uint64_t>(N.Code->MaxBlockSize, Limit > 0 ? Limit : 1024);
  auto Items = [&](unsigned Size) {
    return Size * N.groupsPerProcessor(Size, LDS);
  };
  unsigned Best = Most;
  for (unsigned Size = alignDown(Most, N.WaveSize); Size; Size -= N.WaveSize)
    if (Items(Size) > Items(Best))
      Best = Size;
  HIP_TRY(give(Block, Best));
  return give(Grid, N.groupsPerProcessor(Best, LDS) * model().Processors);
}

hipError_t hipModuleOccupancyMaxPotentialBlockSize(int *Grid, int *Block,
                                                   hipFunction_t F, size_t LDS,
                                                   int Limit) {
  return hipOccupancyMaxPotentialBlockSize(
      Grid, Block, static_cast<const void *>(F), LDS, Limit);
}

hipError_t hipFuncGetAttributes(hipFuncAttributes *Result, const void *Stub) {
  Needs N;
  HIP_TRY(N.find(Stub));
  hipFuncAttributes A = {};
  A.localSizeBytes = N.Code->Descriptor.private_segment_fixed_size;
  A.sharedSizeBytes = N.fixedLDS();
  A.maxDynamicSharedSizeBytes = model().LDSPerGroup - N.fixedLDS();
  A.maxThreadsPerBlock = N.Code->MaxBlockSize;
  A.numRegs = N.VGPRs;
  return give(Result, A);
}

hipError_t hipFuncGetAttribute(int *Value, hipFunction_attribute Which,
                               hipFunction_t F) {
  hipFuncAttributes A;
  HIP_TRY(hipFuncGetAttributes(&A, F));
  switch (Which) {
  case HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK:
    return give(Value, A.maxThreadsPerBlock);
  case HIP_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES:
    return give(Value, A.sharedSizeBytes);
  case HIP_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES:
    return give(Value, A.localSizeBytes);
  case HIP_FUNC_ATTRIBUTE_NUM_REGS:
    return give(Value, A.numRegs);
  case HIP_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES:
    return give(Value, A.maxDynamicSharedSizeBytes);
  default:
    return notSupported("function attribute " + Twine(Which));
  }
}

hipError_t hipFuncSetAttribute(const void *Stub, hipFuncAttribute Which,
                               int Value) {
  hipFuncAttributes A;
  HIP_TRY(hipFuncGetAttributes(&A, Stub));
  bool IsTooMuch = Which == hipFuncAttributeMaxDynamicSharedMemorySize &&
                   (Value < 0 || Value > A.maxDynamicSharedSizeBytes);
  return IsTooMuch ? fail(hipErrorInvalidValue) : hipSuccess;
}

// An AMD GPU ignores these hints too.
hipError_t hipFuncSetCacheConfig(const void *, hipFuncCache_t) {
  return hipSuccess;
}
hipError_t hipFuncSetSharedMemConfig(const void *, hipSharedMemConfig) {
  return hipSuccess;
}
