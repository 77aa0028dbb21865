//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Rewrites the target-independent operations that the selectors do not take
/// into ones that they do, and refuses those that a GPU cannot perform.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_LOWERING_AMDGPULOWEROPERATIONS_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_LOWERING_AMDGPULOWEROPERATIONS_H

#include "llvm/IR/PassManager.h"

namespace llvm {

class FunctionPass;
class PassRegistry;
class TargetMachine;

/// Runs before atomics are expanded. Its output may hold wide divisions and
/// conversions, so ExpandIRInsts has to follow.
class AMDGPULowerOperationsPass
    : public PassInfoMixin<AMDGPULowerOperationsPass> {
  const TargetMachine &TM;

public:
  explicit AMDGPULowerOperationsPass(const TargetMachine &TM) : TM(TM) {}
  PreservedAnalyses run(Function &F, FunctionAnalysisManager &FAM);
  static bool isRequired() { return true; }
};

/// Runs after the last optimization of the IR, before the CFG is structurized.
class AMDGPULateLowerOperationsPass
    : public PassInfoMixin<AMDGPULateLowerOperationsPass> {
  const TargetMachine &TM;

public:
  explicit AMDGPULateLowerOperationsPass(const TargetMachine &TM) : TM(TM) {}
  PreservedAnalyses run(Function &F, FunctionAnalysisManager &FAM);
  static bool isRequired() { return true; }
};

FunctionPass *createAMDGPULowerOperationsLegacyPass();
FunctionPass *createAMDGPULateLowerOperationsLegacyPass();
void initializeAMDGPULowerOperationsLegacyPass(PassRegistry &);
void initializeAMDGPULateLowerOperationsLegacyPass(PassRegistry &);

} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_LOWERING_AMDGPULOWEROPERATIONS_H
