//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Arithmetic that would need a library call or a missing instruction.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_LOWERING_AMDGPUEXPANDARITHMETIC_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_LOWERING_AMDGPUEXPANDARITHMETIC_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace llvm {

class Function;
class IRBuilderBase;
class TargetMachine;
class Type;
class Value;

namespace AMDGPU {

/// Replaces such operations of \p F. \returns true if there was one.
bool expandArithmetic(Function &F, const TargetMachine &TM);

/// Builds a value of type \p Ty by calling \p Build for each of its elements,
/// with that element of the vectors among \p Args and with the scalars.
Value *buildEachElement(IRBuilderBase &B, Type *Ty, ArrayRef<Value *> Args,
                        function_ref<Value *(ArrayRef<Value *>)> Build);

/// Narrows the double \p X to a float whose last bit is set if bits were lost.
/// Rounding that to 16 bits, in any mode, gives the same as rounding \p X.
Value *buildRoundToOdd(IRBuilderBase &B, Value *X);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_LOWERING_AMDGPUEXPANDARITHMETIC_H
