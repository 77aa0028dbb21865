//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Keeps SI_END_CF at the top of its block.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_CONTROLFLOW_SIHOISTENDCF_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_CONTROLFLOW_SIHOISTENDCF_H

namespace llvm {

class MachineFunction;

namespace AMDGPU {

/// Moves each SI_END_CF above the instructions that selection put before it,
/// which need the restored EXEC.
void hoistEndCF(MachineFunction &MF);

} // end namespace AMDGPU
} // end namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_CONTROLFLOW_SIHOISTENDCF_H
