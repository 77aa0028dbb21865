//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
/// \file
/// Classifies s_setreg instructions and their effect on the VGPR banks.
//
//===----------------------------------------------------------------------===//

#include "AMDGPUSetreg.h"
#include "AMDGPUBaseInfo.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "SIDefines.h"
#include "llvm/ADT/bit.h"
#include "llvm/MC/MCInst.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/Support/MathExtras.h"

using namespace llvm;
using namespace llvm::AMDGPU;

static constexpr unsigned BanksShift =
    countr_zero_constexpr<uint32_t>(Hwreg::VGPR_MSB_MASK);

/// MODE puts dst first, where s_set_vgpr_msb puts it last.
static constexpr int BanksRotation = 2;

/// MCInst flags of a decoded setreg.
static constexpr unsigned ModeHoldsBanks = 1 << 0;
static constexpr unsigned SetregLoadsBanks = 1 << 1;

bool AMDGPU::isSSetReg(unsigned Opcode) {
  return is_contained({S_SETREG_B32, S_SETREG_B32_mode, S_SETREG_IMM32_B32,
                       S_SETREG_IMM32_B32_mode},
                      Opcode);
}

uint8_t AMDGPU::getBanks(uint32_t Mode) {
  return rotr<uint8_t>(Mode >> BanksShift, BanksRotation);
}

uint32_t AMDGPU::withBanks(uint32_t Mode, uint8_t Banks) {
  uint32_t Bits = rotl(Banks, BanksRotation);
  return (Mode & ~Hwreg::VGPR_MSB_MASK) | Bits << BanksShift;
}

HwregField::HwregField(uint64_t SImm16) {
  std::tie(Id, Offset, Size) = Hwreg::HwregEncoding::decode(SImm16);
}

bool HwregField::isMode() const { return Id == Hwreg::ID_MODE; }

bool HwregField::overlapsBanks() const {
  return isMode() && getBanks(maskTrailingOnes<uint32_t>(Size) << Offset);
}

bool HwregField::leavesRoomForBanks() const { return Size <= BanksShift; }

uint8_t HwregField::writeBanks(uint8_t Banks, uint32_t Value) const {
  assert(isMode() && "only MODE holds banks");
  uint8_t Written = getBanks(maskTrailingOnes<uint32_t>(Size) << Offset);
  return (Banks & ~Written) | (getBanks(Value << Offset) & Written);
}

void AMDGPU::flagDecodedSetreg(MCInst &Inst, const MCSubtargetInfo &STI) {
  if (Inst.getOpcode() != S_SETREG_B32_gfx12 &&
      Inst.getOpcode() != S_SETREG_IMM32_B32_gfx12)
    return;
  if (STI.hasFeature(FeatureSetregVGPRMSBFixup))
    Inst.setFlags(ModeHoldsBanks | SetregLoadsBanks);
  else if (STI.hasFeature(Feature1024AddressableVGPRs))
    Inst.setFlags(ModeHoldsBanks);
}

std::optional<uint8_t> AMDGPU::getBanksAfterDecodedSetreg(const MCInst &Inst,
                                                          uint8_t Banks) {
  if (!(Inst.getFlags() & ModeHoldsBanks))
    return std::nullopt;
  HwregField Field(Inst.getOperand(1).getImm());
  if (!Field.isMode())
    return std::nullopt;

  const MCOperand &Source = Inst.getOperand(0);
  uint32_t Value = Source.isImm() ? Source.getImm() : 0;
  if (Inst.getFlags() & SetregLoadsBanks)
    return getBanks(Value);
  return Field.writeBanks(Banks, Value);
}
