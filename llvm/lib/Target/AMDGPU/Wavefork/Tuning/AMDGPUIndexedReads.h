//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Cheaper ways to read an element of a vector at a variable index than a
/// compare and a select for each element.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_TUNING_AMDGPUINDEXEDREADS_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_TUNING_AMDGPUINDEXEDREADS_H

#include "llvm/Analysis/UniformityAnalysis.h"

namespace llvm {
class MachineInstr;
class SDNode;

namespace AMDGPU {

/// Reads at a divergent index with a tree of selects, which has one test for
/// each bit of the index.
bool selectByIndexBits(Function &F, const UniformityInfo &UI);

/// Whether \p Access reads, at a uniform index, a vector that another block has
/// put in a tuple. One indexed move then does it.
bool prefersIndexedMove(const SDNode &Access);

/// The same for a G_EXTRACT_VECTOR_ELT whose index is uniform.
bool prefersIndexedMove(const MachineInstr &Extract);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_TUNING_AMDGPUINDEXEDREADS_H
