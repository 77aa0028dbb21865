//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The backstop against machine code that the subtarget does not have.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_DIAGNOSTICS_AMDGPUCHECKENCODINGS_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_DIAGNOSTICS_AMDGPUCHECKENCODINGS_H

#include "llvm/CodeGen/MachinePassManager.h"
#include <memory>

namespace llvm {

class MCInst;
class MCStreamer;

/// Checks the opcode, registers and operands of each instruction that is about
/// to be emitted.
class AMDGPUEmissionChecker {
  class Impl;
  std::unique_ptr<Impl> State;

public:
  AMDGPUEmissionChecker();
  ~AMDGPUEmissionChecker();

  /// Reports an error if the subtarget lacks \p Inst, which \p MI was lowered
  /// to. \returns whether \p Out can take it: a listing still shows it.
  bool check(const MachineInstr &MI, const MCInst &Inst, const MCStreamer &Out);
};

/// Reports and removes the pseudos that have no encoding on the subtarget,
/// ahead of the passes that need the size of each instruction.
class AMDGPUCheckEncodingsPass
    : public PassInfoMixin<AMDGPUCheckEncodingsPass> {
public:
  PreservedAnalyses run(MachineFunction &MF,
                        MachineFunctionAnalysisManager &MFAM);
  static bool isRequired() { return true; }
};

void initializeAMDGPUCheckEncodingsLegacyPass(PassRegistry &);
extern char &AMDGPUCheckEncodingsLegacyID;

} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_DIAGNOSTICS_AMDGPUCHECKENCODINGS_H
