//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Lanes leave a divergent loop in different rounds. A VGPR keeps for each lane
/// the value of its own last round, but an SGPR has only that of the wave's. So
/// a VGPR that was copied from an SGPR in the loop is no longer equal to it
/// afterwards, and nothing may be read through such a copy.
///
/// Many passes do look through copies, sequences and phis, or move their users.
/// While they run, every vector value that depends on the SGPRs of a divergent
/// loop and is used after it goes through an SI_LOOP_EXIT_VALUE in the loop,
/// which they can neither see through nor move.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_CONTROLFLOW_SILOOPEXITVALUES_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_CONTROLFLOW_SILOOPEXITVALUES_H

#include "llvm/CodeGen/MachinePassManager.h"

namespace llvm {

/// Inserts SI_LOOP_EXIT_VALUE, as soon as registers have their banks.
class SIHideLoopExitValuesPass
    : public PassInfoMixin<SIHideLoopExitValuesPass> {
public:
  PreservedAnalyses run(MachineFunction &MF,
                        MachineFunctionAnalysisManager &MFAM);
  static bool isRequired() { return true; }
};

/// Removes SI_LOOP_EXIT_VALUE, after the last optimization of SSA form.
class SIRevealLoopExitValuesPass
    : public PassInfoMixin<SIRevealLoopExitValuesPass> {
public:
  PreservedAnalyses run(MachineFunction &MF,
                        MachineFunctionAnalysisManager &MFAM);
  static bool isRequired() { return true; }
};

void initializeSIHideLoopExitValuesLegacyPass(PassRegistry &);
extern char &SIHideLoopExitValuesLegacyID;

void initializeSIRevealLoopExitValuesLegacyPass(PassRegistry &);
extern char &SIRevealLoopExitValuesLegacyID;

} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_CONTROLFLOW_SILOOPEXITVALUES_H
