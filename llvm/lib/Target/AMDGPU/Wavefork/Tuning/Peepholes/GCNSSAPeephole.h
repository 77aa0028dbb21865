//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Peepholes on selected code in SSA form, which serve both selectors.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_TUNING_PEEPHOLES_GCNSSAPEEPHOLE_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_TUNING_PEEPHOLES_GCNSSAPEEPHOLE_H

#include "llvm/CodeGen/MachinePassManager.h"

namespace llvm {

class GCNSSAPeepholePass : public PassInfoMixin<GCNSSAPeepholePass> {
public:
  PreservedAnalyses run(MachineFunction &MF,
                        MachineFunctionAnalysisManager &MFAM);
};

void initializeGCNSSAPeepholeLegacyPass(PassRegistry &);
extern char &GCNSSAPeepholeLegacyID;

} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_TUNING_PEEPHOLES_GCNSSAPEEPHOLE_H
