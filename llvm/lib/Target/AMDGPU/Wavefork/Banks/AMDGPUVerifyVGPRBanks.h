//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
/// \file
/// A pass that checks that final machine code addresses the VGPRs that its
/// operands name.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_BANKS_AMDGPUVERIFYVGPRBANKS_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_BANKS_AMDGPUVERIFYVGPRBANKS_H

#include "llvm/CodeGen/MachinePassManager.h"

namespace llvm {

class AMDGPUVerifyVGPRBanksPass
    : public PassInfoMixin<AMDGPUVerifyVGPRBanksPass> {
public:
  PreservedAnalyses run(MachineFunction &MF,
                        MachineFunctionAnalysisManager &MFAM);
  static bool isRequired() { return true; }
};

void initializeAMDGPUVerifyVGPRBanksLegacyPass(PassRegistry &);
extern char &AMDGPUVerifyVGPRBanksLegacyID;

/// \returns true if the command line asks for the pass in the pipeline.
bool shouldVerifyVGPRBanks();

} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_BANKS_AMDGPUVERIFYVGPRBANKS_H
