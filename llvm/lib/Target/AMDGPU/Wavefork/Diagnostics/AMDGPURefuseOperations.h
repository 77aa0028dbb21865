//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Errors for the target-independent operations that a GPU cannot perform.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_DIAGNOSTICS_AMDGPUREFUSEOPERATIONS_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_DIAGNOSTICS_AMDGPUREFUSEOPERATIONS_H

namespace llvm {

class Function;
class TargetMachine;

namespace AMDGPU {

/// Reports and removes the atomic accesses that AtomicExpand would turn into
/// library calls, and the calls whose fat pointers cannot be taken apart.
/// \returns true if \p F changed.
bool refuseBeforeExpansion(Function &F, const TargetMachine &TM);

/// Reports and removes all other such operations. \returns true if \p F
/// changed.
bool refuseOperations(Function &F, const TargetMachine &TM);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_DIAGNOSTICS_AMDGPUREFUSEOPERATIONS_H
