//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The register file in TableGen is the union of those of all subtargets.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_MACHINE_SIMISSINGREGISTERS_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_MACHINE_SIMISSINGREGISTERS_H

#include "llvm/ADT/BitVector.h"

namespace llvm {

class GCNSubtarget;

namespace AMDGPU {

/// \returns the registers that exist on other subtargets only.
BitVector getMissingRegisters(const GCNSubtarget &ST);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_MACHINE_SIMISSINGREGISTERS_H
