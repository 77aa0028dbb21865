//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What the runtime and the hardware set up before a wave starts.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_AMDGPU_RUN_MACHINE_LAUNCH_H
#define LLVM_TOOLS_LLVM_AMDGPU_RUN_MACHINE_LAUNCH_H

#include "Machine/LoadedObject.h"
#include "Machine/Wave.h"

namespace llvm::amdgpu_run {

struct Argument {
  /// Raw bytes serve for a parameter of any kind.
  enum KindTy : uint8_t { Value, Buffer, Struct, LDS, Raw };
  KindTy Kind = Value;
  /// The contents of the kernarg segment; empty for LDS.
  std::vector<uint8_t> Bytes;
  unsigned Alignment = 1;
  uint32_t LDSSize = 0;
};

struct LaunchOptions {
  /// In workgroups.
  Dimensions Grid = {1, 1, 1};
  /// In work-items.
  Dimensions Block = {1, 1, 1};
  uint32_t DynamicLDS = 0;
  /// Bytes for each lane beyond the fixed size, if the stack is dynamic.
  uint32_t DynamicStack = 0;
  /// The work-items of the last workgroup in each dimension, or zero if that is
  /// a whole one.
  Dimensions Remainder = {0, 0, 0};
  /// Whether the workgroups can meet at a barrier.
  bool IsCooperative = false;
};

class Launch {
public:
  /// Checks the launch against \p K, a kernel of \p Object. Its kernarg
  /// segment, dispatch packet and queue are in device memory until it is
  /// destroyed.
  static Expected<Launch> create(LoadedObject &Object, const Kernel &K,
                                 const LaunchOptions &Options,
                                 ArrayRef<Argument> Arguments);

  const LoadedObject &object() const { return Object; }
  Program &program() const { return Code; }
  const Kernel &kernel() const { return K; }
  const Dimensions &grid() const { return Options.Grid; }
  uint64_t groups() const {
    return uint64_t(Options.Grid[0]) * Options.Grid[1] * Options.Grid[2];
  }
  Dimensions groupSize(const Dimensions &ID) const;
  /// Names the runtime service that the kernel asks for and does not get.
  StringRef missingService() const;
  uint32_t ldsSize() const { return LDSSize; }
  uint32_t scratchSize() const { return ScratchSize; }
  unsigned wavesPerGroup() const {
    return divideCeil(blockSize(), Target.WaveSize);
  }

  /// Gives a new wave its first registers.
  void initialize(Wave &W) const;

private:
  Launch(const LoadedObject &Object, Program &Code, const Kernel &K,
         const LaunchOptions &Options)
      : Object(Object), Code(Code), K(K), Target(Code.target()),
        Options(Options) {}

  uint64_t descriptorAddress() const {
    return Object.base() + K.DescriptorAddress;
  }
  unsigned blockSize() const {
    return Options.Block[0] * Options.Block[1] * Options.Block[2];
  }
  unsigned dimensions() const;
  Error checkSizes() const;
  Error fillKernarg(ArrayRef<Argument> Arguments);
  Error fillExplicit(const Parameter &P, const Argument &Arg);
  Expected<uint64_t> hiddenValue(StringRef Kind) const;
  std::vector<uint8_t> makeGridBarrier() const;
  std::vector<uint8_t> makePacket() const;
  void collectUserSGPRs();
  void initializeSystemSGPRs(Wave &W) const;
  void initializeIDs(Wave &W) const;

  const LoadedObject &Object;
  Program &Code;
  const Kernel &K;
  const GPU &Target;
  LaunchOptions Options;
  uint64_t LDSSize = 0;
  uint64_t ScratchSize = 0;
  std::vector<uint8_t> Kernarg;
  Memory::Owner KernargMemory;
  Memory::Owner PacketMemory;
  Memory::Owner QueueMemory;
  Memory::Owner BarrierMemory;
  SmallVector<uint32_t, 32> UserSGPRs;
};

} // namespace llvm::amdgpu_run

#endif // LLVM_TOOLS_LLVM_AMDGPU_RUN_MACHINE_LAUNCH_H
