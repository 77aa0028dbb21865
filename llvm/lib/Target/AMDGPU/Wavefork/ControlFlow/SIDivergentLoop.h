//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A loop that its lanes may leave in different rounds, and the rule for the
/// SGPRs that it defines.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_CONTROLFLOW_SIDIVERGENTLOOP_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_CONTROLFLOW_SIDIVERGENTLOOP_H

#include "llvm/ADT/SetVector.h"
#include "llvm/CodeGen/MachineInstr.h"

namespace llvm {

class SIDivergentLoop {
public:
  /// The loop that \p Branch closes. It is empty unless that is an SI_LOOP or
  /// an SI_WATERFALL_LOOP.
  explicit SIDivergentLoop(const MachineInstr &Branch);

  ArrayRef<MachineBasicBlock *> blocks() const { return Blocks.getArrayRef(); }
  bool contains(const MachineInstr &MI) const {
    return Blocks.contains(MI.getParent());
  }

  /// Returns false, with a message in \p ErrInfo, if an SGPR that changes from
  /// round to round is read after the loop. Lane masks that the loop gathers
  /// are exempt. Checks only selected code in SSA form.
  bool verify(StringRef &ErrInfo) const;

  /// Whether \p Earlier may stand in for \p Later, an identical instruction
  /// that it dominates. After a divergent loop, a lane mask from the loop has
  /// only the lanes of the last round.
  static bool canReuseResults(const MachineInstr &Earlier,
                              const MachineInstr &Later);

private:
  const MachineInstr *findScalarReadAfter(Register Reg) const;
  bool isInvariant(const MachineInstr &Def) const;
  bool gathersLanes(const MachineInstr &Def) const;

  const MachineFunction &MF;
  SmallSetVector<MachineBasicBlock *, 8> Blocks;
};

} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_CONTROLFLOW_SIDIVERGENTLOOP_H
