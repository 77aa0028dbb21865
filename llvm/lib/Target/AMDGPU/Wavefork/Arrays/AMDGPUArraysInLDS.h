//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
/// \file
/// What a private object needs in order to become one element, for each
/// work-item, of an array in LDS.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_ARRAYS_AMDGPUARRAYSINLDS_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_ARRAYS_AMDGPUARRAYSINLDS_H

#include "llvm/ADT/ArrayRef.h"

namespace llvm {

class AllocaInst;
class Use;

namespace AMDGPU {

/// Returns whether an element of such an array can hold \p Alloca, and serve
/// the atomic operations among \p Uses, which are those of its addresses.
bool fitsElementInLDS(const AllocaInst &Alloca, ArrayRef<Use *> Uses);

/// The elements have no padding between them, so they may be less aligned than
/// \p Alloca. Lowers the alignment that each access among \p Uses claims.
void alignAccessesToElement(const AllocaInst &Alloca, ArrayRef<Use *> Uses);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_ARRAYS_AMDGPUARRAYSINLDS_H
