//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
/// \file
/// Builds the IR that moves values of any type into and out of vector lanes.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_ARRAYS_AMDGPUVECTORLANES_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_ARRAYS_AMDGPUVECTORLANES_H

namespace llvm {

class IRBuilderBase;
class Type;
class Value;

namespace AMDGPU {

/// Returns what a load of type \p Ty reads after a store of \p V. The types
/// must have the same store size and must not be aggregates. Either may be a
/// pointer or a vector of pointers.
Value *reinterpretBits(IRBuilderBase &B, Value *V, Type *Ty);

/// Returns \p V, frozen unless it cannot be poison.
Value *freezeIfNeeded(IRBuilderBase &B, Value *V);

/// Returns the integer of type \p Ty that starts at bit \p Shift of \p Lane.
Value *extractFromLane(IRBuilderBase &B, Value *Lane, Type *Ty, Value *Shift);

/// Returns \p Lane with the narrower integer \p Piece placed at bit \p Shift.
/// The whole result is poison if either is.
Value *insertIntoLane(IRBuilderBase &B, Value *Lane, Value *Piece,
                      Value *Shift);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_ARRAYS_AMDGPUVECTORLANES_H
