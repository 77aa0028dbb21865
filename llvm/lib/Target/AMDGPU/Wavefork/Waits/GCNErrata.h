//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Workarounds for faults of the hardware.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_WAITS_GCNERRATA_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_WAITS_GCNERRATA_H

namespace llvm {

class GCNSubtarget;
class MachineInstr;

namespace AMDGPU {

/// False only for tests whose CHECK lines were written without the workarounds
/// that change nearly every function of a GPU.
bool usePervasiveWorkarounds();

/// Whether the hardware would misread a source if \p X and \p Y, in either
/// order, became one dual-issue instruction.
bool hasDualIssueErratum(const MachineInstr &X, const MachineInstr &Y);

/// Whether \p MI must be followed at once by a VALU instruction that runs.
bool needsVALUAfter(const MachineInstr &MI);

/// Adds what gfx1250 needs around \p MI: the safe start of a kernel before its
/// first instruction, and a v_nop after an instruction that needsVALUAfter.
void addSafeNeighbors(MachineInstr &MI);

/// How many times as long as on gfx1250 a WMMA runs.
int getWMMASlowdown(const GCNSubtarget &ST);

/// The latency by which the hazards of the WMMA \p MI go, on gfx1250's scale.
unsigned getWMMAHazardLatency(const MachineInstr &MI);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_WAITS_GCNERRATA_H
