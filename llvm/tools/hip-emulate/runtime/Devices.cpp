//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The one device: its properties and its settings.
///
//===----------------------------------------------------------------------===//

#include "Models.h"
#include "Runtime.h"
#include "llvm/TargetParser/TargetParser.h"
#include <cstdio>

using namespace llvm;
using namespace llvm::hip_emulate;

static std::atomic<size_t> StackLimit = 1024, HeapLimit = 8 << 20;
static std::atomic<unsigned> DeviceFlags = 0;

static void describeLimits(hipDeviceProp_t &P, const Model &GPU) {
  P.totalGlobalMem = size_t(GPU.GiB) << 30;
  P.totalConstMem = P.memPitch = INT32_MAX;
  P.sharedMemPerBlock = P.sharedMemPerBlockOptin = GPU.LDSPerGroup;
  P.sharedMemPerMultiprocessor = P.maxSharedMemoryPerMultiProcessor =
      GPU.LDSPerProcessor;
  P.regsPerBlock = P.regsPerMultiprocessor = 4 * GPU.VGPRs * GPU.waveSize();
  P.warpSize = GPU.waveSize();
  P.maxThreadsPerBlock = 1024;
  fill(P.maxThreadsDim, 1024);
  fill(P.maxGridSize, 65536);
  P.maxGridSize[0] = INT32_MAX;
  P.multiProcessorCount = GPU.Processors;
  P.maxThreadsPerMultiProcessor = 4 * GPU.Waves * GPU.waveSize();
  P.maxBlocksPerMultiProcessor = 4 * GPU.Waves;
  P.clockRate = P.clockInstructionRate = 1000 * GPU.MHz;
  P.textureAlignment = P.texturePitchAlignment = 256;
  // Nothing here depends on these, but programs divide by them.
  P.memoryClockRate = 1'000'000;
  P.memoryBusWidth = GPU.Generation == 9 ? 4096 : 256;
  P.l2CacheSize = 4 << 20;
}

static hipDeviceProp_t describeDevice() {
  const Model &GPU = model();
  hipDeviceProp_t P = {};
  std::snprintf(P.name, sizeof(P.name), "%s, emulated by hip-emulate",
                GPU.processor().str().c_str());
  std::snprintf(P.gcnArchName, sizeof(P.gcnArchName), "%s",
                GPU.TargetID.c_str());
  AMDGPU::IsaVersion Version = AMDGPU::getIsaVersion(GPU.processor());
  P.major = Version.Major;
  P.minor = Version.Minor;
  describeLimits(P, GPU);
  P.canMapHostMemory = P.concurrentKernels = P.concurrentManagedAccess =
      P.canUseHostPointerForRegisteredMem = P.cooperativeLaunch =
          P.deviceOverlap = P.globalL1CacheSupported =
              P.hostNativeAtomicSupported = P.hostRegisterSupported =
                  P.localL1CacheSupported = P.managedMemory =
                      P.memoryPoolsSupported = P.streamPrioritiesSupported =
                          P.unifiedAddressing = P.asyncEngineCount = 1;
  hipDeviceArch_t &A = P.arch;
  A.hasGlobalInt32Atomics = A.hasGlobalFloatAtomicExch =
      A.hasSharedInt32Atomics = A.hasSharedFloatAtomicExch =
          A.hasFloatAtomicAdd = A.hasGlobalInt64Atomics =
              A.hasSharedInt64Atomics = A.hasDoubles = A.hasWarpVote =
                  A.hasWarpBallot = A.hasWarpShuffle = A.hasThreadFenceSystem =
                      A.has3dGrid = 1;
  return P;
}

hipError_t hipGetDeviceProperties(hipDeviceProp_t *Result, int Index) {
  HIP_TRY(checkDevice(Index));
  return give(Result, describeDevice());
}

hipError_t hipDeviceGetAttribute(int *Value, hipDeviceAttribute_t Which,
                                 int Index) {
  HIP_TRY(checkDevice(Index));
  hipDeviceProp_t P = describeDevice();
  switch (Which) {
#define ATTRIBUTE(Name, Field)                                                 \
  case hipDeviceAttribute##Name:                                               \
    return give(Value, std::min<size_t>(Field, INT32_MAX))
    ATTRIBUTE(AsyncEngineCount, P.asyncEngineCount);
    ATTRIBUTE(CanMapHostMemory, P.canMapHostMemory);
    ATTRIBUTE(CanUseHostPointerForRegisteredMem,
              P.canUseHostPointerForRegisteredMem);
    ATTRIBUTE(ClockInstructionRate, P.clockInstructionRate);
    ATTRIBUTE(ClockRate, P.clockRate);
    ATTRIBUTE(ComputeCapabilityMajor, P.major);
    ATTRIBUTE(ComputeCapabilityMinor, P.minor);
    ATTRIBUTE(ComputeMode, P.computeMode);
    ATTRIBUTE(ConcurrentKernels, P.concurrentKernels);
    ATTRIBUTE(ConcurrentManagedAccess, P.concurrentManagedAccess);
    ATTRIBUTE(CooperativeLaunch, P.cooperativeLaunch);
    ATTRIBUTE(DeviceOverlap, P.deviceOverlap);
    ATTRIBUTE(HostNativeAtomicSupported, P.hostNativeAtomicSupported);
    ATTRIBUTE(HostRegisterSupported, P.hostRegisterSupported);
    ATTRIBUTE(L2CacheSize, P.l2CacheSize);
    ATTRIBUTE(ManagedMemory, P.managedMemory);
    ATTRIBUTE(MaxBlockDimX, P.maxThreadsDim[0]);
    ATTRIBUTE(MaxBlockDimY, P.maxThreadsDim[1]);
    ATTRIBUTE(MaxBlockDimZ, P.maxThreadsDim[2]);
    ATTRIBUTE(MaxBlocksPerMultiProcessor, P.maxBlocksPerMultiProcessor);
    ATTRIBUTE(MaxGridDimX, P.maxGridSize[0]);
    ATTRIBUTE(MaxGridDimY, P.maxGridSize[1]);
    ATTRIBUTE(MaxGridDimZ, P.maxGridSize[2]);
    ATTRIBUTE(MaxPitch, P.memPitch);
    ATTRIBUTE(MaxRegistersPerBlock, P.regsPerBlock);
    ATTRIBUTE(MaxRegistersPerMultiprocessor, P.regsPerMultiprocessor);
    ATTRIBUTE(MaxSharedMemoryPerBlock, P.sharedMemPerBlock);
    ATTRIBUTE(MaxSharedMemoryPerMultiprocessor, P.sharedMemPerMultiprocessor);
    ATTRIBUTE(MaxThreadsPerBlock, P.maxThreadsPerBlock);
    ATTRIBUTE(MaxThreadsPerMultiProcessor, P.maxThreadsPerMultiProcessor);
    ATTRIBUTE(MemoryBusWidth, P.memoryBusWidth);
    ATTRIBUTE(MemoryClockRate, P.memoryClockRate);
    ATTRIBUTE(MemoryPoolsSupported, P.memoryPoolsSupported);
    ATTRIBUTE(MultiprocessorCount, P.multiProcessorCount);
    ATTRIBUTE(PhysicalMultiProcessorCount, P.multiProcessorCount);
    ATTRIBUTE(SharedMemPerBlockOptin, P.sharedMemPerBlockOptin);
    ATTRIBUTE(SharedMemPerMultiprocessor, P.sharedMemPerMultiprocessor);
    ATTRIBUTE(StreamPrioritiesSupported, P.streamPrioritiesSupported);
    ATTRIBUTE(TextureAlignment, P.textureAlignment);
    ATTRIBUTE(TexturePitchAlignment, P.texturePitchAlignment);
    ATTRIBUTE(TotalConstantMemory, P.totalConstMem);
    ATTRIBUTE(TotalGlobalMem, P.totalGlobalMem);
    ATTRIBUTE(UnifiedAddressing, P.unifiedAddressing);
    ATTRIBUTE(WarpSize, P.warpSize);
    ATTRIBUTE(WallClockRate, 100'000);
#undef ATTRIBUTE
  default:
    // The rest are features and resources that the emulator does not have.
    return Which < hipDeviceAttributeCudaCompatibleEnd ||
                   (Which >= hipDeviceAttributeAmdSpecificBegin &&
                    Which < hipDeviceAttributeAmdSpecificEnd)
               ? give(Value, 0)
               : fail(hipErrorInvalidValue);
  }
}

static hipError_t giveText(char *To, int Size, int Index, const char *Text) {
  HIP_TRY(checkDevice(Index));
  if (!To || Size <= 0)
    return fail(hipErrorInvalidValue);
  std::snprintf(To, Size, "%s", Text);
  return hipSuccess;
}

hipError_t hipDeviceGetName(char *Name, int Size, hipDevice_t Index) {
  return giveText(Name, Size, Index, describeDevice().name);
}

hipError_t hipDeviceGetPCIBusId(char *Name, int Size, int Index) {
  return giveText(Name, Size, Index, "0000:00:00.0");
}

hipError_t hipDeviceComputeCapability(int *Major, int *Minor,
                                      hipDevice_t Index) {
  HIP_TRY(hipDeviceGetAttribute(Major, hipDeviceAttributeComputeCapabilityMajor,
                                Index));
  return hipDeviceGetAttribute(Minor, hipDeviceAttributeComputeCapabilityMinor,
                               Index);
}

hipError_t hipDeviceTotalMem(size_t *Size, hipDevice_t Index) {
  HIP_TRY(checkDevice(Index));
  return give(Size, describeDevice().totalGlobalMem);
}

hipError_t hipInit(unsigned Flags) {
  return Flags ? fail(hipErrorInvalidValue) : hipSuccess;
}
hipError_t hipRuntimeGetVersion(int *Version) {
  return give(Version, HIP_VERSION);
}
hipError_t hipDriverGetVersion(int *Version) {
  return give(Version, HIP_VERSION);
}
hipError_t hipGetDeviceCount(int *Count) { return give(Count, 1); }
hipError_t hipGetDevice(int *Index) { return give(Index, 0); }
hipError_t hipSetDevice(int Index) { return checkDevice(Index); }
hipError_t hipChooseDevice(int *Index, const hipDeviceProp_t *) {
  return give(Index, 0);
}

hipError_t hipDeviceGet(hipDevice_t *Result, int Index) {
  HIP_TRY(checkDevice(Index));
  return give(Result, Index);
}

hipError_t hipDeviceCanAccessPeer(int *Can, int Index, int Peer) {
  HIP_TRY(checkDevice(Index | Peer));
  return give(Can, 0);
}

hipError_t hipGetDeviceFlags(unsigned *Flags) {
  return give(Flags, DeviceFlags.load());
}

hipError_t hipSetDeviceFlags(unsigned Flags) {
  DeviceFlags = Flags;
  return hipSuccess;
}

static std::atomic<size_t> *findLimit(hipLimit_t Which) {
  return Which == hipLimitStackSize        ? &StackLimit
         : Which == hipLimitMallocHeapSize ? &HeapLimit
                                           : nullptr;
}

hipError_t hipDeviceGetLimit(size_t *Value, hipLimit_t Which) {
  std::atomic<size_t> *Limit = findLimit(Which);
  return Limit ? give(Value, Limit->load()) : fail(hipErrorUnsupportedLimit);
}

hipError_t hipDeviceSetLimit(hipLimit_t Which, size_t Value) {
  constexpr size_t MostStack = 1 << 18;
  std::atomic<size_t> *Limit = findLimit(Which);
  if (Limit == &StackLimit && Value > MostStack)
    return fail(hipErrorInvalidValue);
  return Limit ? give(Limit, Value) : fail(hipErrorUnsupportedLimit);
}

// An AMD GPU has nothing to configure here either.
hipError_t hipDeviceSetCacheConfig(hipFuncCache_t) { return hipSuccess; }
hipError_t hipDeviceSetSharedMemConfig(hipSharedMemConfig) {
  return hipSuccess;
}

hipError_t hipDeviceGetCacheConfig(hipFuncCache_t *Config) {
  return give(Config, hipFuncCachePreferNone);
}

hipError_t hipDeviceGetSharedMemConfig(hipSharedMemConfig *Config) {
  return give(Config, hipSharedMemBankSizeFourByte);
}
