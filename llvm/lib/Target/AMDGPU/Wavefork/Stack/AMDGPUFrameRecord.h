//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Frame records, which link the frames of a call stack for a backtrace.
///
/// On request, a callable function keeps a record in the first 16 bytes at its
/// frame address. Any caller may have been built without one, and then has
/// other data there. So a record counts only while it has the marker, which the
/// function erases when it leaves, and a link only if it points down the stack.
///
/// The layout is an interface: <amdgpu_backtrace.h> reads it too.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_STACK_AMDGPUFRAMERECORD_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_STACK_AMDGPUFRAMERECORD_H

#include "llvm/CodeGen/MachineBasicBlock.h"

namespace llvm {

class Function;
class IntrinsicInst;
class PassBuilder;

namespace AMDGPU {

/// Makes -amdgpu-frame-records an attribute of each function, so that it still
/// holds when the code is generated at the link.
void registerFrameRecordCallbacks(PassBuilder &PB);

namespace FrameRecord {
/// The offset of the caller's frame address, a private pointer.
constexpr unsigned CallerOffset = 0;
constexpr unsigned MarkerOffset = 4;
constexpr unsigned ReturnAddressOffset = 8;
/// The size and the alignment.
constexpr unsigned Size = 16;
constexpr uint32_t Marker = 0x7f8a3e5d;
} // namespace FrameRecord

/// \returns true if \p F keeps a frame record.
bool keepsFrameRecord(const Function &F);

/// \returns true if \p MF needs room for a record at its frame address. At the
/// bottom of the stack the room stays empty, and ends the chain.
bool reservesFrameRecord(const MachineFunction &MF);

/// \returns how far the frame of \p MF lies above the incoming stack pointer,
/// so that its record is clear of the arguments on the stack.
unsigned getFrameRecordGap(const MachineFunction &MF);

/// Fill in the record before \p I. \p CallerFP holds the incoming frame
/// pointer.
/// \p VGPR is overwritten.
void emitFrameRecord(MachineBasicBlock &MBB, MachineBasicBlock::iterator I,
                     Register CallerFP, Register VGPR);

/// Erase the record's marker before \p I. \p VGPR is overwritten.
void eraseFrameRecord(MachineBasicBlock &MBB, MachineBasicBlock::iterator I,
                      const DebugLoc &DL, Register VGPR);

/// If \p I asks for the frame or return address of a caller, and the records
/// can tell, replace it with a walk of them. \returns true if it did.
bool expandFrameWalk(IntrinsicInst &I);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_STACK_AMDGPUFRAMERECORD_H
