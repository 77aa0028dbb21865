//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The address of a[i] is an extension, a 64-bit shift and a 64-bit add: up to
/// four instructions, and a pair of VGPRs for the index. A multiply-add of 32
/// bits to 64 does all of it, in no more cycles than they take together.
///
//===----------------------------------------------------------------------===//

#include "GCNPeepholeContext.h"

using namespace llvm;
using AMDGPU::OpName;

/// The multiply-add is slower than the two adds, so it pays only if the shift
/// goes away, and if few adds shared that.
static constexpr unsigned MaxAddsPerShift = 2;
/// The largest power of two that is an inline constant.
static constexpr unsigned MaxInlineShift = 6;

namespace {

struct ScaledIndex {
  RegWord Index;
  bool IsSigned;
  unsigned Shift;
};

/// A 64-bit sum as two adds, one operand of which is the result of a shift.
struct CarryChain {
  MachineInstr *Lo, *Hi;
  const MachineOperand *BaseLo, *BaseHi;
};

} // end anonymous namespace

static std::optional<ScaledIndex> matchScaledIndex(const MachineOperand &Value,
                                                   const MachineOperand &Amount,
                                                   GCNPeepholeContext &Ctx) {
  std::optional<int32_t> Shift = Ctx.getConstant(Amount);
  unsigned MaxShift = Ctx.ST.hasVOP3Literal() ? 30 : MaxInlineShift;
  RegWord Lo = Ctx.trace(Value, 0), Hi = Ctx.trace(Value, 1);
  if (!Shift || static_cast<unsigned>(*Shift) > MaxShift || !Lo || !Hi ||
      Ctx.isScalar(Lo))
    return std::nullopt;

  if (Ctx.getConstant(Hi) == 0)
    return ScaledIndex{Lo, false, static_cast<unsigned>(*Shift)};
  const MachineInstr *Sign = Ctx.getDef(Hi);
  if (Sign && Sign->getOpcode() == AMDGPU::V_ASHRREV_I32_e64 &&
      Ctx.getConstant(Sign->getOperand(1)) == 31 &&
      Ctx.trace(Sign->getOperand(2)) == Lo)
    return ScaledIndex{Lo, true, static_cast<unsigned>(*Shift)};
  return std::nullopt;
}

static bool isClamped(const MachineInstr &MI, const SIInstrInfo &TII) {
  return TII.hasModifiersSet(MI, OpName::clamp);
}

/// If \p MI adds word \p Channel of \p Reg, returns its other operand.
static const MachineOperand *getOtherAddend(const MachineInstr &MI,
                                            Register Reg, unsigned Channel,
                                            GCNPeepholeContext &Ctx) {
  const MachineOperand *X = Ctx.TII.getNamedOperand(MI, OpName::src0);
  const MachineOperand *Y = Ctx.TII.getNamedOperand(MI, OpName::src1);
  if (Ctx.trace(*X) == RegWord{Reg, Channel})
    std::swap(X, Y);
  bool Matches = Ctx.trace(*Y) == RegWord{Reg, Channel} && Ctx.trace(*X) &&
                 Ctx.trace(*X).Reg != Reg && !isClamped(MI, Ctx.TII);
  return Matches ? X : nullptr;
}

static std::optional<CarryChain>
matchCarryChain(MachineInstr &Lo, Register Shifted, GCNPeepholeContext &Ctx) {
  Register Carry = Lo.getOperand(1).getReg();
  MachineInstr *Hi =
      Carry.isVirtual() ? Ctx.MRI.getOneNonDBGUser(Carry) : nullptr;
  if (!Hi || Hi->getOpcode() != AMDGPU::V_ADDC_U32_e64 ||
      Hi->getParent() != Lo.getParent() ||
      Ctx.TII.getNamedOperand(*Hi, OpName::src2)->getReg() != Carry ||
      !Hi->getOperand(1).getReg().isVirtual() ||
      !Ctx.MRI.use_nodbg_empty(Hi->getOperand(1).getReg()))
    return std::nullopt;

  // The sum takes the place of the second add, which must come before the users
  // of the first.
  Register Sum = Lo.getOperand(0).getReg();
  unsigned Distance = 0;
  for (const MachineInstr &MI :
       instructionsWithoutDebug(std::next(Lo.getIterator()), Hi->getIterator()))
    if (++Distance > 8 || MI.readsVirtualRegister(Sum))
      return std::nullopt;

  CarryChain Chain{&Lo, Hi, getOtherAddend(Lo, Shifted, 0, Ctx),
                   getOtherAddend(*Hi, Shifted, 1, Ctx)};
  return Chain.BaseLo && Chain.BaseHi ? std::optional(Chain) : std::nullopt;
}

/// Collects the instructions that read \p Reg or a copy of it.
static bool collectReaders(Register Reg, const MachineRegisterInfo &MRI,
                           SmallSetVector<MachineInstr *, 4> &Readers) {
  for (MachineInstr &MI : MRI.use_nodbg_instructions(Reg)) {
    if (MI.isCopy() && MI.getOperand(0).getReg().isVirtual()) {
      if (!collectReaders(MI.getOperand(0).getReg(), MRI, Readers))
        return false;
    } else if (Readers.insert(&MI) && Readers.size() > 2 * MaxAddsPerShift) {
      return false;
    }
  }
  return true;
}

static void buildMultiplyAdd(MachineInstr &Place, Register Dst,
                             const ScaledIndex &Scaled,
                             const MachineOperand &Base,
                             GCNPeepholeContext &Ctx) {
  unsigned Opcode = Ctx.ST.hasMADIntraFwdBug()
                        ? (Scaled.IsSigned ? AMDGPU::V_MAD_I64_I32_gfx11_e64
                                           : AMDGPU::V_MAD_U64_U32_gfx11_e64)
                        : (Scaled.IsSigned ? AMDGPU::V_MAD_I64_I32_e64
                                           : AMDGPU::V_MAD_U64_U32_e64);
  MachineOperand Index = Ctx.read(Scaled.Index);
  if (SIRegisterInfo::hasAGPRs(Ctx.MRI.getRegClass(Scaled.Index.Reg)))
    Index = Ctx.copyToVGPR(Index, Place);
  Register Carry = Ctx.MRI.createVirtualRegister(Ctx.TRI.getBoolRC());
  Ctx.build(Place, Opcode, Dst)
      .addDef(Carry, RegState::Dead)
      .add(Index)
      .addImm(1 << Scaled.Shift)
      .add(Base)
      .addImm(0);
}

/// Returns an operand with the chain's other addend.
static MachineOperand buildBase(const CarryChain &Chain,
                                GCNPeepholeContext &Ctx) {
  RegWord Lo = Ctx.trace(*Chain.BaseLo), Hi = Ctx.trace(*Chain.BaseHi);
  if (std::optional<MachineOperand> Pair = Ctx.readScalarPair(Lo, Hi))
    return *Pair;

  bool IsScalar = Ctx.isScalar(Lo) && Ctx.isScalar(Hi);
  auto Read = [&](RegWord Word) {
    return IsScalar || !Ctx.isScalar(Word)
               ? Ctx.read(Word)
               : Ctx.copyToVGPR(Ctx.read(Word), *Chain.Hi);
  };
  MachineOperand Words[] = {Read(Lo), Read(Hi)};
  Register Base = Ctx.MRI.createVirtualRegister(
      IsScalar ? &AMDGPU::SReg_64RegClass : Ctx.TRI.getVGPR64Class());
  Ctx.build(*Chain.Hi, AMDGPU::REG_SEQUENCE, Base)
      .add(Words[0])
      .addImm(AMDGPU::sub0)
      .add(Words[1])
      .addImm(AMDGPU::sub1);
  return MachineOperand::CreateReg(Base, /*isDef=*/false);
}

static bool replaceShiftAndAdds(MachineInstr &Shift, GCNPeepholeContext &Ctx) {
  std::optional<ScaledIndex> Scaled =
      matchScaledIndex(Shift.getOperand(2), Shift.getOperand(1), Ctx);
  Register Shifted = Shift.getOperand(0).getReg();
  SmallSetVector<MachineInstr *, 4> Readers;
  if (!Scaled || !collectReaders(Shifted, Ctx.MRI, Readers))
    return false;

  SmallVector<CarryChain, MaxAddsPerShift> Chains;
  for (MachineInstr *MI : Readers)
    if (MI->getOpcode() == AMDGPU::V_ADD_CO_U32_e64 &&
        MI->getParent() == Shift.getParent())
      if (std::optional<CarryChain> Chain = matchCarryChain(*MI, Shifted, Ctx))
        Chains.push_back(*Chain);
  if (Chains.empty() || 2 * Chains.size() != Readers.size())
    return false;

  for (const CarryChain &Chain : Chains) {
    Register Sum = Ctx.MRI.createVirtualRegister(Ctx.TRI.getVGPR64Class());
    buildMultiplyAdd(*Chain.Hi, Sum, *Scaled, buildBase(Chain, Ctx), Ctx);
    Ctx.build(*Chain.Hi, AMDGPU::COPY, Chain.Lo->getOperand(0).getReg())
        .addReg(Sum, {}, AMDGPU::sub0);
    Ctx.build(*Chain.Hi, AMDGPU::COPY, Chain.Hi->getOperand(0).getReg())
        .addReg(Sum, {}, AMDGPU::sub1);
    Ctx.discard(*Chain.Lo);
    Ctx.discard(*Chain.Hi);
  }
  return true;
}

bool AMDGPU::formScaledAdd(MachineInstr &MI, GCNPeepholeContext &Ctx) {
  // The multiply-add is slow before gfx9.
  if (Ctx.ST.getGeneration() < AMDGPUSubtarget::GFX9)
    return false;
  switch (MI.getOpcode()) {
  case AMDGPU::V_LSHLREV_B64_e64:
  case AMDGPU::V_LSHLREV_B64_pseudo_e64:
    return replaceShiftAndAdds(MI, Ctx);
  default:
    return false;
  }
}
