//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
/// \file
/// Lowers the operations that read and write the floating-point modes. Both
/// selectors use the layout that SelectionDAG's llvm.get.fpmode returns: the
/// MODE register, with everything but the floating-point fields cleared.
//
//===----------------------------------------------------------------------===//

#include "AMDGPUFPModeLowering.h"
#include "GCNSubtarget.h"
#include "SIMachineFunctionInfo.h"
#include "SIModeRegisterDefaults.h"
#include "llvm/CodeGen/GlobalISel/MachineIRBuilder.h"
#include "llvm/CodeGen/GlobalISel/Utils.h"
#include "llvm/CodeGen/SelectionDAG.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace llvm;
using namespace llvm::AMDGPU;

namespace {

struct Field {
  unsigned Id;
  unsigned Offset;
  unsigned Size;

  uint32_t mask() const { return maskTrailingOnes<uint32_t>(Size) << Offset; }

  unsigned encode() const {
    return Hwreg::HwregEncoding::encode(Id, Offset, Size);
  }
};

} // namespace

static constexpr Field RoundingModes = {Hwreg::ID_MODE, 0, 4};
/// Rounding, denormals, DX10 clamp and IEEE.
static constexpr Field CoreModes = {Hwreg::ID_MODE, 0, 10};
static constexpr Field ExceptionEnables = {Hwreg::ID_MODE, 12, 7};
static constexpr Field FP16Overflow = {Hwreg::ID_MODE, 23, 1};
/// The part of llvm.get.fpenv's value that is not in MODE.
static constexpr Field ExceptionFlags = {Hwreg::ID_TRAPSTS, 0, 5};

static constexpr LLT S32 = LLT::scalar(32);
static constexpr LLT S64 = LLT::scalar(64);

static SmallVector<Field, 4> getFPModeFields(const MachineFunction &MF) {
  const GCNSubtarget &ST = MF.getSubtarget<GCNSubtarget>();
  SmallVector<Field, 4> Fields = {CoreModes};
  // With 1024 VGPRs, these bits hold the VGPR banks.
  if (!ST.has1024AddressableVGPRs())
    Fields.push_back(ExceptionEnables);
  if (ST.getGeneration() >= AMDGPUSubtarget::GFX9)
    Fields.push_back(FP16Overflow);
  return Fields;
}

/// \returns the writes that bring back the modes that \p MF is compiled for,
/// and with \p ClearFlags the rest of the default environment.
static SmallVector<std::pair<Field, uint32_t>, 4>
getResetWrites(const MachineFunction &MF, bool ClearFlags) {
  const GCNSubtarget &ST = MF.getSubtarget<GCNSubtarget>();
  SIModeRegisterDefaults Defaults =
      MF.getInfo<SIMachineFunctionInfo>()->getMode();
  uint32_t Mode = FP_DENORM_MODE_SP(Defaults.fpDenormModeSPValue()) |
                  FP_DENORM_MODE_DP(Defaults.fpDenormModeDPValue());
  if (ST.hasDX10ClampMode() && Defaults.DX10Clamp)
    Mode |= Hwreg::DX10_CLAMP_MASK;
  if (ST.hasIEEEMode() && Defaults.IEEE)
    Mode |= Hwreg::IEEE_MODE_MASK;

  SmallVector<std::pair<Field, uint32_t>, 4> Writes;
  for (Field F : getFPModeFields(MF))
    Writes.emplace_back(F, (Mode & F.mask()) >> F.Offset);
  if (ClearFlags)
    Writes.emplace_back(ExceptionFlags, 0);
  return Writes;
}

SDValue AMDGPU::lowerFPModeWrite(SDValue Op, SelectionDAG &DAG) {
  const MachineFunction &MF = DAG.getMachineFunction();
  SDLoc DL(Op);
  SDValue Chain = Op.getOperand(0);
  auto Target = [&](unsigned Value) {
    return DAG.getTargetConstant(Value, DL, MVT::i32);
  };
  auto Write = [&](Field F, SDValue Value) {
    Chain = DAG.getNode(ISD::INTRINSIC_VOID, DL, MVT::Other, Chain,
                        Target(Intrinsic::amdgcn_s_setreg), Target(F.encode()),
                        Value);
  };

  if (Op.getOpcode() != ISD::SET_FPMODE) {
    for (auto [F, Value] :
         getResetWrites(MF, Op.getOpcode() == ISD::RESET_FPENV))
      Write(F, DAG.getConstant(Value, DL, MVT::i32));
    return Chain;
  }

  for (Field F : getFPModeFields(MF)) {
    SDValue Value = DAG.getNode(ISD::SRL, DL, MVT::i32, Op.getOperand(1),
                                DAG.getConstant(F.Offset, DL, MVT::i32));
    if (!isa<ConstantSDNode>(Value))
      Value = DAG.getNode(ISD::INTRINSIC_WO_CHAIN, DL, MVT::i32,
                          Target(Intrinsic::amdgcn_readfirstlane), Value);
    Write(F, Value);
  }
  return Chain;
}

static Register buildGetreg(MachineIRBuilder &B, Field F) {
  return B.buildIntrinsic(Intrinsic::amdgcn_s_getreg, {S32})
      .addImm(F.encode())
      .getReg(0);
}

/// If \p Value is divergent, register bank selection reads its first lane.
static void buildSetreg(MachineIRBuilder &B, Field F, Register Value) {
  B.buildIntrinsic(Intrinsic::amdgcn_s_setreg, ArrayRef<DstOp>())
      .addImm(F.encode())
      .addUse(Value);
}

/// Shifts entry \p Index of a table of 4-bit entries into the low bits.
static Register buildLookup(MachineIRBuilder &B, uint64_t Table,
                            Register Index) {
  auto Shift = B.buildShl(S32, Index, B.buildConstant(S32, 2));
  auto Shifted = B.buildLShr(S64, B.buildConstant(S64, Table), Shift);
  return B.buildTrunc(S32, Shifted).getReg(0);
}

static void buildGetRounding(MachineIRBuilder &B, Register Dst) {
  Register Bits =
      buildLookup(B, FltRoundConversionTable, buildGetreg(B, RoundingModes));
  auto Entry = B.buildAnd(S32, Bits, B.buildConstant(S32, 0xf));

  // The table leaves out the gap between the standard and the extended values.
  auto Gap = B.buildConstant(S32, ExtendedFltRoundOffset);
  auto IsStandard = B.buildICmp(CmpInst::ICMP_ULT, LLT::scalar(1), Entry, Gap);
  B.buildSelect(Dst, IsStandard, Entry, B.buildAdd(S32, Entry, Gap));
}

static void buildSetRounding(MachineIRBuilder &B, Register Src) {
  Register Bits;
  if (auto Const = getIConstantVRegValWithLookThrough(Src, *B.getMRI())) {
    uint32_t Rounding =
        Const->Value.getLimitedValue(TowardZeroF32_TowardNegativeF64);
    Bits = B.buildConstant(S32, decodeFltRoundToHWConversionTable(Rounding))
               .getReg(0);
  } else {
    // Closing the gap wraps the standard values around, so they stay put.
    auto Closed =
        B.buildSub(S32, Src, B.buildConstant(S32, ExtendedFltRoundOffset));
    Bits = buildLookup(B, FltRoundToHWConversionTable,
                       B.buildUMin(S32, Src, Closed).getReg(0));
  }
  buildSetreg(B, RoundingModes, Bits);
}

static void buildGetFPMode(MachineIRBuilder &B, Register Dst) {
  uint32_t Mask = 0;
  for (Field F : getFPModeFields(B.getMF()))
    Mask |= F.mask();
  Register Mode = buildGetreg(B, {Hwreg::ID_MODE, 0, Log2_32(Mask) + 1});
  B.buildAnd(Dst, Mode, B.buildConstant(S32, Mask));
}

static void buildSetFPMode(MachineIRBuilder &B, Register Src) {
  for (Field F : getFPModeFields(B.getMF())) {
    Register Value = Src;
    if (F.Offset)
      Value = B.buildLShr(S32, Src, B.buildConstant(S32, F.Offset)).getReg(0);
    buildSetreg(B, F, Value);
  }
}

void AMDGPU::legalizeFPModeAccess(MachineInstr &MI, MachineIRBuilder &B) {
  switch (MI.getOpcode()) {
  case TargetOpcode::G_GET_ROUNDING:
    buildGetRounding(B, MI.getOperand(0).getReg());
    break;
  case TargetOpcode::G_SET_ROUNDING:
    buildSetRounding(B, MI.getOperand(0).getReg());
    break;
  case TargetOpcode::G_GET_FPMODE:
    buildGetFPMode(B, MI.getOperand(0).getReg());
    break;
  case TargetOpcode::G_SET_FPMODE:
    buildSetFPMode(B, MI.getOperand(0).getReg());
    break;
  case TargetOpcode::G_RESET_FPMODE:
  case TargetOpcode::G_RESET_FPENV:
    for (auto [F, Value] : getResetWrites(
             B.getMF(), MI.getOpcode() == TargetOpcode::G_RESET_FPENV))
      buildSetreg(B, F, B.buildConstant(S32, Value).getReg(0));
    break;
  default:
    llvm_unreachable("not an access to the floating-point modes");
  }
  MI.eraseFromParent();
}
