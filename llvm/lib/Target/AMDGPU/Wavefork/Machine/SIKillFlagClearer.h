//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Clears kill flags without walking a long use list again and again.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_MACHINE_SIKILLFLAGCLEARER_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_MACHINE_SIKILLFLAGCLEARER_H

#include "llvm/ADT/DenseSet.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"

namespace llvm {

/// For passes that invalidate kill flags but base no rewrite on them. A
/// register with many uses, such as EXEC or a base address, is cleared when it
/// is first named, and then only by flush().
class SIKillFlagClearer {
  static constexpr unsigned ManyUses = 64;
  DenseSet<Register> Deferred;

public:
  void clear(const MachineRegisterInfo &MRI, Register Reg) {
    if (Deferred.contains(Reg))
      return;
    unsigned NumUses = 0;
    for (MachineOperand &MO : MRI.use_operands(Reg)) {
      MO.setIsKill(false);
      ++NumUses;
    }
    if (NumUses >= ManyUses)
      Deferred.insert(Reg);
  }

  void flush(const MachineRegisterInfo &MRI) {
    for (Register Reg : Deferred)
      MRI.clearKillFlags(Reg);
    Deferred.clear();
  }
};

} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_MACHINE_SIKILLFLAGCLEARER_H
