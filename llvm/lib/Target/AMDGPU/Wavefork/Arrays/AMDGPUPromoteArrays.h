//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
/// \file
/// The part of AMDGPUPromoteAlloca that puts private arrays of any shape into
/// registers.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_ARRAYS_AMDGPUPROMOTEARRAYS_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_ARRAYS_AMDGPUPROMOTEARRAYS_H

#include "llvm/IR/PassManager.h"
#include <optional>

namespace llvm {

class LoopInfo;
class TargetMachine;

/// Promotes only the arrays that map directly onto a vector. It runs before
/// SROA and loop unrolling, which serve many of the others better.
class AMDGPUPromoteAllocaEarlyPass
    : public PassInfoMixin<AMDGPUPromoteAllocaEarlyPass> {
public:
  explicit AMDGPUPromoteAllocaEarlyPass(TargetMachine &TM) : TM(TM) {}
  PreservedAnalyses run(Function &F, FunctionAnalysisManager &AM);

private:
  TargetMachine &TM;
};

namespace AMDGPU {

class ArrayGroup;
struct ArrayObstacle;

/// What the promotion of one function's arrays may spend.
struct ArrayLimits {
  bool Enabled;
  /// The number of registers that one array may take.
  unsigned MaxRegs;
  /// The number of bits of registers left for all arrays together.
  unsigned BudgetBits;
  /// The number of registers that the function can use at no loss of occupancy.
  unsigned FullOccupancyRegs;
  /// The number beyond which it spills, less those given to groups so far.
  unsigned SpillFreeRegs;
  /// What an access counts for in addition, for each loop that it is in.
  unsigned LoopWeight;
  /// The registers that the function needs already, once they are estimated.
  mutable std::optional<uint64_t> LiveRegs = std::nullopt;
};

/// Returns why \p Group should not be promoted, if there is a reason.
std::optional<ArrayObstacle> findObstacle(const ArrayGroup &Group,
                                          const LoopInfo &LI,
                                          const ArrayLimits &Limits);

/// Moves the most used allocas of \p F into registers, and takes their size off
/// the budget in \p Limits. Returns true if there were any.
bool promoteArrays(Function &F, const LoopInfo &LI, ArrayLimits &Limits);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_ARRAYS_AMDGPUPROMOTEARRAYS_H
