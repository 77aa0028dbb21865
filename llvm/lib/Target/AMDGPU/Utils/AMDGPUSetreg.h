//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
/// \file
/// Classifies s_setreg instructions, and describes what a write of the MODE
/// register does to the VGPR banks that it holds.
///
/// "Banks" are always in the order of s_set_vgpr_msb's low byte: two bits each
/// for src0, src1, src2 and dst.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_UTILS_AMDGPUSETREG_H
#define LLVM_LIB_TARGET_AMDGPU_UTILS_AMDGPUSETREG_H

#include <cstdint>
#include <optional>

namespace llvm {

class MCInst;
class MCSubtargetInfo;

namespace AMDGPU {

/// \returns true if \p Opcode is any form of s_setreg that codegen emits.
bool isSSetReg(unsigned Opcode);

/// The bits of a hardware register that an s_setreg or s_getreg names.
class HwregField {
  unsigned Id;
  unsigned Offset;
  unsigned Size;

public:
  explicit HwregField(uint64_t SImm16);

  bool isMode() const;

  /// \returns true if the field includes some of the bank bits of MODE.
  bool overlapsBanks() const;

  /// \returns true if a write of this field ignores the bits of its source that
  /// \ref withBanks replaces.
  bool leavesRoomForBanks() const;

  /// \returns the banks after \p Value is written to this field, on hardware
  /// that writes nothing but the field.
  uint8_t writeBanks(uint8_t Banks, uint32_t Value) const;
};

/// \returns the banks held by \p Mode, a value laid out like the MODE register.
uint8_t getBanks(uint32_t Mode);

/// \returns \p Mode with its bank bits replaced by \p Banks.
uint32_t withBanks(uint32_t Mode, uint8_t Banks);

/// If the decoded \p Inst is a setreg, records in its flags how \p STI treats
/// the banks. MCInstrAnalysis has no other way to learn the subtarget.
void flagDecodedSetreg(MCInst &Inst, const MCSubtargetInfo &STI);

/// \returns the banks after \p Inst if it is a flagged write of MODE. Bits that
/// come from an SGPR are given as 0.
std::optional<uint8_t> getBanksAfterDecodedSetreg(const MCInst &Inst,
                                                  uint8_t Banks);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_UTILS_AMDGPUSETREG_H
