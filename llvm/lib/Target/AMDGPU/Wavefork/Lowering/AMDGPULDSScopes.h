//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Which instructions can be put in the alias scopes of variables in LDS.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_LOWERING_AMDGPULDSSCOPES_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_LOWERING_AMDGPULDSSCOPES_H

namespace llvm {

class Instruction;
class Value;

namespace AMDGPU {

/// How many levels of users get the scope of a variable.
constexpr unsigned LDSScopeDepth = 5;

/// Whether \p I, which uses \p Ptr, accesses LDS only through it, or copies
/// between it and a pointer that gives \p I a scope as well.
bool canTakeLDSScope(const Instruction &I, const Value &Ptr);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_LOWERING_AMDGPULDSSCOPES_H
