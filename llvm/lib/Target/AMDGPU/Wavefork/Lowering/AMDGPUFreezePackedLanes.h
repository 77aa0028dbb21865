//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
/// \file
/// Keeps a poison lane of a vector from spoiling the lanes that it shares a
/// register with.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_LOWERING_AMDGPUFREEZEPACKEDLANES_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_LOWERING_AMDGPUFREEZEPACKEDLANES_H

namespace llvm {

class Function;
class TargetMachine;

namespace AMDGPU {

/// SelectionDAG packs narrow lanes with shifts and ORs, and drops the mask of
/// one whose valid values all fit. For an invalid operand the hardware sets the
/// bits above it. Freezes such results in \p F, which keeps the masks.
/// \returns true if there was one.
bool freezePackedLanes(Function &F, const TargetMachine &TM);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_LOWERING_AMDGPUFREEZEPACKEDLANES_H
