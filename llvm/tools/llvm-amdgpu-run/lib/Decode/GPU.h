//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The differences between GPUs that a program can observe.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_AMDGPU_RUN_DECODE_GPU_H
#define LLVM_TOOLS_LLVM_AMDGPU_RUN_DECODE_GPU_H

#include <cstdint>
#include <string>

namespace llvm::amdgpu_run {

/// Where flat addresses reach LDS and scratch.
inline constexpr uint64_t SharedAperture = 0x1000'0000'0000'0000;
inline constexpr uint64_t PrivateAperture = 0x2000'0000'0000'0000;

struct GPU {
  std::string Name;
  /// 9 to 12.
  unsigned Generation = 0;
  unsigned WaveSize = 64;
  /// gfx1250 and its relatives: VGPR banks, signed offsets from a scalar base,
  /// wider buffer descriptors, and flat addresses of scratch that name a lane.
  bool IsGFX125 = false;
  /// The hardware sets FLAT_SCRATCH, and there is no scratch wave offset.
  bool HasArchitectedScratch = false;
  /// v0 holds all three work-item IDs.
  bool HasPackedIDs = false;
  /// With SRAM ECC, a 16-bit load clears the other half of its register.
  bool HasSRAMECC = false;
  /// A write to MODE loads the banks and makes the next instruction, if that is
  /// s_set_vgpr_msb, do nothing.
  bool HasSetregErrata = false;
  /// AGPRs follow the VGPRs in one file, as on gfx90a and later.
  bool HasUnifiedRegisters = false;
  /// gfx942, gfx950, and the generic target for both.
  bool IsGFX94 = false;
  /// The most LDS that a workgroup can have, in bytes.
  unsigned MaxLDS = 0;
};

} // namespace llvm::amdgpu_run

#endif // LLVM_TOOLS_LLVM_AMDGPU_RUN_DECODE_GPU_H
