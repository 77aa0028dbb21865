//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Where SelectionDAG keeps pointer arithmetic as ISD::PTRADD.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_ADDRESSES_AMDGPUPTRADD_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_ADDRESSES_AMDGPUPTRADD_H

namespace llvm {

struct EVT;
class SDNode;
class SDValue;
class SelectionDAG;

namespace AMDGPU {

/// \returns true if arithmetic on pointers of type \p PtrVT starts as PTRADD.
bool usePtrAdd(EVT PtrVT);

/// If the PTRADD \p N is part of a larger 32-bit integer computation, \returns
/// it as an ADD, which the combines and patterns for those can match.
SDValue foldPtrAddIntoIntegerArithmetic(SDNode *N, SelectionDAG &DAG);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_ADDRESSES_AMDGPUPTRADD_H
