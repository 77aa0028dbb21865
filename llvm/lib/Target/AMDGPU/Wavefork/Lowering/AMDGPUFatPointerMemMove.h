//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Lowers a memmove through a buffer fat pointer, which cannot be tested for
/// overlap.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_LOWERING_AMDGPUFATPOINTERMEMMOVE_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_LOWERING_AMDGPUFATPOINTERMEMMOVE_H

namespace llvm {

class MCSubtargetInfo;
class MemMoveInst;

namespace AMDGPU {

/// Replaces \p Move by one load and one store, or reports that it is too long.
void lowerFatPointerMemMove(MemMoveInst &Move, const MCSubtargetInfo &ST);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_LOWERING_AMDGPUFATPOINTERMEMMOVE_H
