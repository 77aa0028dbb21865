//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The selection patterns for v_add3_u32 and its kin miss an inner operation
/// that was legalized from a wider one, that was moved to the VALU after
/// selection, or whose other users went away later.
///
//===----------------------------------------------------------------------===//

#include "GCNPeepholeContext.h"

using namespace llvm;

namespace {

struct Fusion {
  unsigned Outer, Inner, Fused;
};

} // end anonymous namespace

static constexpr Fusion Fusions[] = {
    {AMDGPU::V_ADD_U32_e64, AMDGPU::V_ADD_U32_e64, AMDGPU::V_ADD3_U32_e64},
    {AMDGPU::V_ADD_U32_e64, AMDGPU::V_LSHLREV_B32_e64,
     AMDGPU::V_LSHL_ADD_U32_e64},
    {AMDGPU::V_ADD_U32_e64, AMDGPU::V_XOR_B32_e64, AMDGPU::V_XAD_U32_e64},
    {AMDGPU::V_ADD_U32_e64, AMDGPU::V_MUL_U32_U24_e64,
     AMDGPU::V_MAD_U32_U24_e64},
    {AMDGPU::V_ADD_U32_e64, AMDGPU::V_MUL_I32_I24_e64,
     AMDGPU::V_MAD_I32_I24_e64},
    {AMDGPU::V_LSHLREV_B32_e64, AMDGPU::V_ADD_U32_e64,
     AMDGPU::V_ADD_LSHL_U32_e64},
    {AMDGPU::V_OR_B32_e64, AMDGPU::V_OR_B32_e64, AMDGPU::V_OR3_B32_e64},
    {AMDGPU::V_OR_B32_e64, AMDGPU::V_AND_B32_e64, AMDGPU::V_AND_OR_B32_e64},
    {AMDGPU::V_OR_B32_e64, AMDGPU::V_LSHLREV_B32_e64,
     AMDGPU::V_LSHL_OR_B32_e64},
    {AMDGPU::V_XOR_B32_e64, AMDGPU::V_XOR_B32_e64, AMDGPU::V_XOR3_B32_e64},
};

/// Returns the sources of \p MI, a shift's amount last, if they can be moved to
/// another instruction.
static std::optional<std::array<MachineOperand *, 2>>
getSources(MachineInstr &MI, const SIInstrInfo &TII) {
  std::array Sources = {&MI.getOperand(1), &MI.getOperand(2)};
  if (TII.hasModifiersSet(MI, AMDGPU::OpName::clamp) ||
      !all_of(make_pointee_range(Sources), GCNPeepholeContext::canReuse))
    return std::nullopt;
  if (MI.getOpcode() == AMDGPU::V_LSHLREV_B32_e64)
    std::swap(Sources[0], Sources[1]);
  return Sources;
}

/// Whether \p MO is a constant that only a two-operand encoding could hold.
static bool wouldBeLiteral(const MachineOperand &MO, GCNPeepholeContext &Ctx) {
  return !Ctx.ST.hasVOP3Literal() && MO.isReg() && Ctx.getConstant(MO) &&
         Ctx.MRI.hasOneNonDBGUse(MO.getReg());
}

/// The sources of the \p Opcode that defines \p MO for its user alone.
static std::optional<std::array<MachineOperand *, 2>>
getOwnSources(const MachineOperand &MO, unsigned Opcode,
              const GCNPeepholeContext &Ctx) {
  MachineInstr *Def = Ctx.getOwnDef(MO);
  return Def && Def->getOpcode() == Opcode ? getSources(*Def, Ctx.TII)
                                           : std::nullopt;
}

static bool replace(MachineInstr &MI, unsigned Opcode,
                    ArrayRef<MachineOperand> Sources, GCNPeepholeContext &Ctx) {
  if (Ctx.TII.pseudoToMCOpcode(Opcode) == -1 ||
      !Ctx.fitsConstantBus(Opcode, Sources) ||
      any_of(Sources,
             [&](const MachineOperand &MO) { return wouldBeLiteral(MO, Ctx); }))
    return false;

  auto Fused = Ctx.build(MI, Opcode, MI.getOperand(0).getReg());
  for (const MachineOperand &MO : Sources)
    Fused.add(Ctx.reuse(MO));
  if (AMDGPU::hasNamedOperand(Opcode, AMDGPU::OpName::clamp))
    Fused.addImm(0);
  Ctx.discard(MI);
  return true;
}

static bool fuse(MachineInstr &MI, const Fusion &F, GCNPeepholeContext &Ctx) {
  auto Outer = getSources(MI, Ctx.TII);
  bool Commutes = F.Outer != AMDGPU::V_LSHLREV_B32_e64;
  return Outer && any_of(seq(Commutes ? 2u : 1u), [&](unsigned I) {
           auto Inner = getOwnSources(*(*Outer)[I], F.Inner, Ctx);
           return Inner &&
                  replace(MI, F.Fused,
                          {*(*Inner)[0], *(*Inner)[1], *(*Outer)[1 - I]}, Ctx);
         });
}

/// ((X ^ Y) & Mask) ^ Y takes X where the mask is set, and Y elsewhere.
static bool formBitSelect(MachineInstr &MI, GCNPeepholeContext &Ctx) {
  auto Outer = getSources(MI, Ctx.TII);
  for (unsigned I = 0; Outer && I != 2; ++I) {
    auto And = getOwnSources(*(*Outer)[I], AMDGPU::V_AND_B32_e64, Ctx);
    RegWord Y = Ctx.trace(*(*Outer)[1 - I]);
    for (unsigned J = 0; And && Y && J != 2; ++J) {
      auto Xor = getOwnSources(*(*And)[J], AMDGPU::V_XOR_B32_e64, Ctx);
      for (unsigned K = 0; Xor && K != 2; ++K)
        if (Ctx.trace(*(*Xor)[K]) == Y &&
            replace(MI, AMDGPU::V_BFI_B32_e64,
                    {*(*And)[1 - J], *(*Xor)[1 - K], *(*Outer)[1 - I]}, Ctx))
          return true;
    }
  }
  return false;
}

/// Adding 1 in the lanes of a mask is an add with that mask as its carry.
static bool formAddWithCarry(MachineInstr &MI, GCNPeepholeContext &Ctx) {
  auto Addends = getSources(MI, Ctx.TII);
  for (unsigned I = 0; Addends && I != 2; ++I) {
    const MachineInstr *Select = Ctx.getOwnDef(*(*Addends)[I]);
    if (!Select || Select->getOpcode() != AMDGPU::V_CNDMASK_B32_e64 ||
        Ctx.TII.hasAnyModifiersSet(*Select))
      continue;
    auto Source = [&](AMDGPU::OpName Name) -> const MachineOperand & {
      return *Ctx.TII.getNamedOperand(*Select, Name);
    };
    const MachineOperand &Mask = Source(AMDGPU::OpName::src2);
    const MachineOperand &Other = *(*Addends)[1 - I];
    if (Ctx.getConstant(Source(AMDGPU::OpName::src0)) != 0 ||
        Ctx.getConstant(Source(AMDGPU::OpName::src1)) != 1 ||
        !GCNPeepholeContext::canReuse(Mask) ||
        !Ctx.fitsConstantBus(AMDGPU::V_ADDC_U32_e64, {Other, Mask}))
      continue;
    Ctx.build(MI, AMDGPU::V_ADDC_U32_e64, MI.getOperand(0).getReg())
        .addDef(Ctx.MRI.createVirtualRegister(Ctx.TRI.getBoolRC()),
                RegState::Dead)
        .addImm(0)
        .add(Ctx.reuse(Other))
        .add(Ctx.reuse(Mask))
        .addImm(0);
    Ctx.discard(MI);
    return true;
  }
  return false;
}

/// In Base + X * Y + (Z << N), each add can join the operation before it. A
/// three-way add, which the selectors may prefer, leaves both on their own.
static bool splitAdd3(MachineInstr &MI, GCNPeepholeContext &Ctx) {
  std::optional<std::array<MachineOperand *, 2>> Factors, Shift;
  RegWord Base;
  for (const MachineOperand &MO : MI.explicit_uses()) {
    if (!Factors &&
        (Factors = getOwnSources(MO, AMDGPU::V_MUL_LO_U32_e64, Ctx)))
      continue;
    if (!Shift && (Shift = getOwnSources(MO, AMDGPU::V_LSHLREV_B32_e64, Ctx)))
      continue;
    Base = Ctx.trace(MO);
  }
  if (!Factors || !Shift || !Base || !Ctx.TRI.isVGPR(Ctx.MRI, Base.Reg) ||
      !Ctx.fitsConstantBus(AMDGPU::V_LSHL_ADD_U32_e64,
                           {*(*Shift)[0], *(*Shift)[1]}))
    return false;

  Register High = Ctx.MRI.createVirtualRegister(&AMDGPU::VGPR_32RegClass);
  Register Addend = Ctx.MRI.createVirtualRegister(Ctx.TRI.getVGPR64Class());
  Register Sum = Ctx.MRI.createVirtualRegister(Ctx.TRI.getVGPR64Class());
  MachineOperand Low = Ctx.read(Base);
  Ctx.build(MI, AMDGPU::IMPLICIT_DEF, High);
  Ctx.build(MI, AMDGPU::REG_SEQUENCE, Addend)
      .add(Low)
      .addImm(AMDGPU::sub0)
      .addReg(High)
      .addImm(AMDGPU::sub1);
  Ctx.build(MI, AMDGPU::V_MAD_U64_U32_e64, Sum)
      .addDef(Ctx.MRI.createVirtualRegister(Ctx.TRI.getBoolRC()),
              RegState::Dead)
      .add(Ctx.reuse(*(*Factors)[0]))
      .add(Ctx.reuse(*(*Factors)[1]))
      .addReg(Addend)
      .addImm(0);
  Ctx.build(MI, AMDGPU::V_LSHL_ADD_U32_e64, MI.getOperand(0).getReg())
      .add(Ctx.reuse(*(*Shift)[0]))
      .add(Ctx.reuse(*(*Shift)[1]))
      .addReg(Sum, {}, AMDGPU::sub0);
  Ctx.discard(MI);
  return true;
}

bool AMDGPU::formThreeOperandOp(MachineInstr &MI, GCNPeepholeContext &Ctx) {
  // These GPUs have other multiply-adds.
  if (MI.getOpcode() == AMDGPU::V_ADD3_U32_e64)
    return !Ctx.ST.hasMADIntraFwdBug() && !Ctx.ST.hasMadU32Inst() &&
           splitAdd3(MI, Ctx);
  if (MI.getOpcode() == AMDGPU::V_ADD_U32_e64 && formAddWithCarry(MI, Ctx))
    return true;
  if (MI.getOpcode() == AMDGPU::V_XOR_B32_e64 && formBitSelect(MI, Ctx))
    return true;
  // GFX8 shares its encodings with GFX9, so it seems to have these opcodes.
  if (Ctx.ST.getGeneration() < AMDGPUSubtarget::GFX9)
    return false;
  return any_of(Fusions, [&](const Fusion &F) {
    return MI.getOpcode() == F.Outer && fuse(MI, F, Ctx);
  });
}
