//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Tells apart the instructions that load straight into LDS.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_WAITS_SILOADSTOLDS_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_WAITS_SILOADSTOLDS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SmallVector.h"

namespace llvm {

class MachineFunction;
class MachineInstr;

/// Gives each such load of a function a slot for its score. The numbers are the
/// same on every path, so that scores can be merged.
class SILoadsToLDS {
public:
  /// The slot of the loads that nothing can be told apart from. Slot 0 is for
  /// all loads together.
  static constexpr unsigned UnknownSlot = 1;
  static constexpr unsigned FirstOwnSlot = 2;

  SILoadsToLDS() = default;
  SILoadsToLDS(const MachineFunction &MF, unsigned NumSlots);

  unsigned getSlot(const MachineInstr &MI) const {
    return Slots.lookup_or(&MI, UnknownSlot);
  }

  /// The loads with a slot of their own, from FirstOwnSlot on.
  ArrayRef<const MachineInstr *> known() const { return Known; }

  /// Whether any instruction moves data between memory and LDS.
  bool hasTransfers() const { return HasTransfers; }

private:
  SmallVector<const MachineInstr *, 0> Known;
  DenseMap<const MachineInstr *, unsigned> Slots;
  bool HasTransfers = false;
};

} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_WAITS_SILOADSTOLDS_H
