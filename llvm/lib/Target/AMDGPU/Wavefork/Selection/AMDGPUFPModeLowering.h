//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
/// \file
/// Lowers the operations that read and write the floating-point modes to
/// s_getreg and s_setreg.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_SELECTION_AMDGPUFPMODELOWERING_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_SELECTION_AMDGPUFPMODELOWERING_H

namespace llvm {

class MachineInstr;
class MachineIRBuilder;
class SDValue;
class SelectionDAG;

namespace AMDGPU {

/// Lowers SET_FPMODE, RESET_FPMODE or RESET_FPENV.
SDValue lowerFPModeWrite(SDValue Op, SelectionDAG &DAG);

/// Replaces G_GET_ROUNDING, G_SET_ROUNDING, G_GET_FPMODE, G_SET_FPMODE,
/// G_RESET_FPMODE or G_RESET_FPENV.
void legalizeFPModeAccess(MachineInstr &MI, MachineIRBuilder &B);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_SELECTION_AMDGPUFPMODELOWERING_H
