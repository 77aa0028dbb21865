//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
/// \file
/// Keeps the results that outlive a call out of its waterfall loop.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_CONTROLFLOW_SICALLSEQUENCE_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_CONTROLFLOW_SICALLSEQUENCE_H

namespace llvm {

class MachineInstr;

namespace AMDGPU {

/// SelectionDAG may compute an argument between \p Setup and \p Call, and use
/// it again later. In a waterfall loop, an SGPR that depends on the active
/// lanes would then hold the last round's value. Moves such code before
/// \p Setup.
void hoistLaneDependentScalars(MachineInstr &Setup, MachineInstr &Call);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_CONTROLFLOW_SICALLSEQUENCE_H
