//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Rewrites the intrinsics that yield an address on the stack into the forms
/// that the selectors take: those that return a private pointer.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_STACK_AMDGPULOWERSTACKINTRINSICS_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_STACK_AMDGPULOWERSTACKINTRINSICS_H

namespace llvm {

class Function;
class IntrinsicInst;

namespace AMDGPU {

/// \returns true if a call of \p F will be lowered to a cast of a private
/// pointer to a flat one.
bool isFlatStackAddressIntrinsic(const Function &F);

/// Rewrite a call of llvm.frameaddress, llvm.sponentry, llvm.stackaddress,
/// llvm.stacksave or llvm.stackrestore.
/// \returns true if \p I was replaced.
bool lowerStackIntrinsic(IntrinsicInst &I);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_STACK_AMDGPULOWERSTACKINTRINSICS_H
