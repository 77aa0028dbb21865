//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A buffer fat pointer is stored as an i160, which is smaller and less
/// aligned. So the lowered types cannot describe the memory, and the byte
/// offsets of the original types take their place.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_LOWERING_AMDGPUFATPOINTERLAYOUT_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_LOWERING_AMDGPUFATPOINTERLAYOUT_H

#include "llvm/ADT/SmallVector.h"

namespace llvm {

class GetElementPtrInst;
class IRBuilderBase;
class LoadInst;
class StoreInst;

namespace AMDGPU {

/// Replaces \p GEP with one that counts bytes.
void replaceWithByteOffset(GetElementPtrInst &GEP, IRBuilderBase &B);

/// Replaces \p Load with one load for each element. \returns those loads.
SmallVector<LoadInst *> splitAggregateLoad(LoadInst &Load, IRBuilderBase &B);

/// Replaces \p Store with one store for each element. \returns those stores.
SmallVector<StoreInst *> splitAggregateStore(StoreInst &Store,
                                             IRBuilderBase &B);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_LOWERING_AMDGPUFATPOINTERLAYOUT_H
