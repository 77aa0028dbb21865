//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A struct with an array in it, such as the state of a random number
/// generator, is promoted as a whole. In one vector, each of its members
/// lengthens the selects of an indexed read, and is copied along whenever
/// another changes. So lanes that need not be in a vector become scalars.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_TUNING_AMDGPUSCALARLANES_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_TUNING_AMDGPUSCALARLANES_H

#include "llvm/ADT/SmallVector.h"

namespace llvm {
class AllocaInst;

namespace AMDGPU {
class ArrayGroup;

/// Like splitIntoColumns, but a column is appended to \p Parts in pieces.
void splitIntoColumnsAndScalars(const ArrayGroup &Group,
                                SmallVectorImpl<AllocaInst *> &Parts);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_TUNING_AMDGPUSCALARLANES_H
