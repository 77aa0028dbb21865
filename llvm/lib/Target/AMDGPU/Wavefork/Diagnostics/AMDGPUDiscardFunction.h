//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Empties a machine function for which an error has been reported, so that no
/// later pass meets its code and the rest of the module is still checked.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_DIAGNOSTICS_AMDGPUDISCARDFUNCTION_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_DIAGNOSTICS_AMDGPUDISCARDFUNCTION_H

namespace llvm {

class FunctionPass;
class MachineFunction;

namespace AMDGPU {

/// Empties \p MF if instruction selection has failed. \returns true if so.
bool discardIfSelectionFailed(MachineFunction &MF);

} // namespace AMDGPU

/// Does so at the end of GlobalISel, where there is no fallback.
FunctionPass *createAMDGPUDiscardFunctionPass();

} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_DIAGNOSTICS_AMDGPUDISCARDFUNCTION_H
