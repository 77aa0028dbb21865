//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Calls that pass a divergent value as an inreg argument.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_CONTROLFLOW_AMDGPUWATERFALLCALLS_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_CONTROLFLOW_AMDGPUWATERFALLCALLS_H

namespace llvm {

class Function;
class TargetMachine;

namespace AMDGPU {

/// Puts each such call of \p F in a loop over the distinct values.
/// \returns true if there was one.
bool waterfallCalls(Function &F, const TargetMachine &TM);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_CONTROLFLOW_AMDGPUWATERFALLCALLS_H
