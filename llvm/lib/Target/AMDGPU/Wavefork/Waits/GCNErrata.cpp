//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "GCNErrata.h"
#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "SIMachineFunctionInfo.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/Support/CommandLine.h"

using namespace llvm;

static cl::opt<bool> PervasiveWorkarounds(
    "amdgpu-pervasive-workarounds", cl::init(true), cl::ReallyHidden,
    cl::desc("Work around the errata that affect nearly every function"));

bool AMDGPU::usePervasiveWorkarounds() { return PervasiveWorkarounds; }

static const GCNSubtarget &getSubtarget(const MachineInstr &MI) {
  return MI.getMF()->getSubtarget<GCNSubtarget>();
}

/// The number of the VGPR that \p Op names.
static std::optional<unsigned> getVGPR(const MachineOperand *Op) {
  if (!Op || !Op->isReg() || !AMDGPU::VGPR_32RegClass.contains(Op->getReg()))
    return std::nullopt;
  return getSubtarget(*Op->getParent())
      .getRegisterInfo()
      ->getHWRegIndex(Op->getReg());
}

static bool readVGPRsOfOneParity(const MachineInstr &X, const MachineInstr &Y) {
  const SIInstrInfo &TII = *getSubtarget(X).getInstrInfo();
  // The operand that the encoding calls vsrc1 may follow a literal.
  return any_of(ArrayRef({AMDGPU::OpName::src0, AMDGPU::OpName::src1}),
                [&](AMDGPU::OpName Name) {
                  std::optional<unsigned> A =
                      getVGPR(TII.getNamedOperand(X, Name));
                  std::optional<unsigned> B =
                      getVGPR(TII.getNamedOperand(Y, Name));
                  return A && B && *A % 2 == *B % 2;
                });
}

static bool mayReadLastVGPRBesideDouble(const MachineInstr &Double,
                                        const MachineInstr &Other) {
  constexpr unsigned Granule = 16;
  if (getSubtarget(Double).getInstrInfo()->getOpSize(Double, 0) != 8)
    return false;
  const MachineRegisterInfo &MRI = Other.getMF()->getRegInfo();
  return any_of(Other.explicit_uses(), [&](const MachineOperand &Op) {
    std::optional<unsigned> N = getVGPR(&Op);
    return N && *N % Granule == Granule - 1 &&
           (*N + 1 == AMDGPU::VGPR_32RegClass.getNumRegs() ||
            !MRI.isPhysRegUsed(AMDGPU::VGPR0 + *N + 1,
                               /*SkipRegMaskTest=*/true));
  });
}

bool AMDGPU::hasDualIssueErratum(const MachineInstr &X, const MachineInstr &Y) {
  const GCNSubtarget &ST = getSubtarget(X);
  if (ST.getGeneration() == AMDGPUSubtarget::GFX11)
    return usePervasiveWorkarounds() && readVGPRsOfOneParity(X, Y);
  return ST.hasVOPD3() && (mayReadLastVGPRBesideDouble(X, Y) ||
                           mayReadLastVGPRBesideDouble(Y, X));
}

bool AMDGPU::needsVALUAfter(const MachineInstr &MI) {
  return is_contained(
      {V_PERM_PK16_B4_U4_e64, V_PERM_PK16_B6_U4_e64, V_PERM_PK16_B8_U4_e64},
      MI.getOpcode());
}

static bool startsWave(const MachineInstr &MI) {
  const MachineFunction &MF = *MI.getMF();
  if (!MF.getInfo<SIMachineFunctionInfo>()->isEntryFunction())
    return false;
  return &MI == &find_if(MF, [](const MachineBasicBlock &MBB) {
                   return !MBB.empty();
                 })->front();
}

/// A wave's first VALU instruction must be a harmless one, and its first vector
/// memory instruction must be outside a clause. No wave starts with a value in
/// these SGPRs.
static void addSafeStart(MachineBasicBlock &Entry, const SIInstrInfo &TII) {
  constexpr MCRegister Null = AMDGPU::SGPR64_SGPR65;
  MachineBasicBlock::iterator First = Entry.begin();
  BuildMI(Entry, First, DebugLoc(), TII.get(AMDGPU::S_MOV_B64), Null).addImm(0);
  BuildMI(Entry, First, DebugLoc(), TII.get(AMDGPU::V_NOP_e32));
  BuildMI(Entry, First, DebugLoc(), TII.get(AMDGPU::GLOBAL_PREFETCH_B8_SADDR))
      .addReg(Null, RegState::Kill)
      .addReg(AMDGPU::VGPR0, RegState::Undef)
      .addImm(0)
      .addImm(AMDGPU::CPol::SCOPE_SE);
}

void AMDGPU::addSafeNeighbors(MachineInstr &MI) {
  const GCNSubtarget &ST = getSubtarget(MI);
  if (!ST.hasGFX1250Insts())
    return;
  const SIInstrInfo &TII = *ST.getInstrInfo();
  if (usePervasiveWorkarounds() && startsWave(MI))
    addSafeStart(MI.getMF()->front(), TII);
  if (needsVALUAfter(MI))
    BuildMI(*MI.getParent(), std::next(MI.getIterator()), MI.getDebugLoc(),
            TII.get(V_NOP_e32));
}

int AMDGPU::getWMMASlowdown(const GCNSubtarget &ST) {
  return ST.getCPU() == "gfx1251" ? 2 : 1;
}

unsigned AMDGPU::getWMMAHazardLatency(const MachineInstr &MI) {
  const GCNSubtarget &ST = getSubtarget(MI);
  const SIInstrInfo &TII = *ST.getInstrInfo();
  auto IsWiderThan4Bits = [&](OpName Format) {
    const MachineOperand *Op = TII.getNamedOperand(MI, Format);
    return Op && Op->getImm() != WMMA::MATRIX_FMT_FP4;
  };
  // On gfx1251, 6-bit operands are as slow as 8-bit ones.
  if (getWMMASlowdown(ST) > 1 && (IsWiderThan4Bits(OpName::matrix_a_fmt) ||
                                  IsWiderThan4Bits(OpName::matrix_b_fmt)))
    return 16;
  return TII.getSchedModel().computeInstrLatency(&MI);
}
