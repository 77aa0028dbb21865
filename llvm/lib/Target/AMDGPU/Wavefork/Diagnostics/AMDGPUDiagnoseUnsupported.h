//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reports calls to intrinsics that the function's GPU does not have, before
/// instruction selection can crash on them or emit what the GPU cannot run.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_DIAGNOSTICS_AMDGPUDIAGNOSEUNSUPPORTED_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_DIAGNOSTICS_AMDGPUDIAGNOSEUNSUPPORTED_H

#include "AMDGPUIntrinsicRequirements.h"
#include "llvm/IR/PassManager.h"

namespace llvm {

class FunctionPass;
class PassRegistry;
class TargetMachine;

class AMDGPUDiagnoseUnsupportedPass
    : public PassInfoMixin<AMDGPUDiagnoseUnsupportedPass> {
  const TargetMachine &TM;
  AMDGPUIntrinsicRequirements Requirements;

public:
  explicit AMDGPUDiagnoseUnsupportedPass(const TargetMachine &TM) : TM(TM) {}
  PreservedAnalyses run(Function &F, FunctionAnalysisManager &FAM);
  static bool isRequired() { return true; }
};

FunctionPass *createAMDGPUDiagnoseUnsupportedLegacyPass();
void initializeAMDGPUDiagnoseUnsupportedLegacyPass(PassRegistry &);

} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_DIAGNOSTICS_AMDGPUDIAGNOSEUNSUPPORTED_H
