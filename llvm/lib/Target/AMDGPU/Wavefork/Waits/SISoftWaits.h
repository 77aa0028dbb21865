//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Keeps the waits that the memory model asks for until every path to them is
/// known.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_WAITS_SISOFTWAITS_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_WAITS_SISOFTWAITS_H

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/CodeGen/MachineBasicBlock.h"

namespace llvm {

/// A visit to a block drops the soft waits that have nothing to wait for. A
/// back edge can bring more, so each later visit needs them again.
class SISoftWaits {
public:
  using IsWaitFn = function_ref<bool(MachineInstr &)>;

  explicit SISoftWaits(MachineFunction &MF) : MF(MF) {}
  SISoftWaits(const SISoftWaits &) = delete;
  SISoftWaits &operator=(const SISoftWaits &) = delete;
  ~SISoftWaits();

  /// Records the soft waits of \p MBB on the first call, and puts them back on
  /// the others. Only instructions that \p IsWait accepts may be erased in
  /// between.
  void beginVisit(MachineBasicBlock &MBB, IsWaitFn IsWait);

private:
  struct SoftWait {
    /// In no block.
    MachineInstr *Copy;
    MachineBasicBlock::instr_iterator Before;
  };

  MachineFunction &MF;
  DenseMap<MachineBasicBlock *, SmallVector<SoftWait, 0>> Waits;
};

} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_WAITS_SISOFTWAITS_H
