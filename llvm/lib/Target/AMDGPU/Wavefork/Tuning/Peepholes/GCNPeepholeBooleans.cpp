//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// GlobalISel holds a uniform boolean in an SGPR, and selects each operation on
/// it alone. A compare and its branch may then be five instructions: the
/// compare, a copy from SCC, a negation, a mask, and a copy back.
///
//===----------------------------------------------------------------------===//

#include "GCNPeepholeContext.h"

using namespace llvm;

/// Bounds each walk, over definitions or along a block.
static constexpr unsigned MaxSteps = 16;

namespace {

/// Whether a value, or its lowest bit, is set or clear.
struct Test {
  RegWord Value;
  bool OnlyLowBit = false;
  bool IsInverted = false;
};

} // end anonymous namespace

static bool isCopyFromSCC(const MachineInstr &MI) {
  return MI.isCopy() && MI.getOperand(1).getReg() == AMDGPU::SCC;
}

/// Whether \p Value is 0 or 1.
static bool isBoolean(RegWord Value, const GCNPeepholeContext &Ctx) {
  SmallSetVector<const MachineInstr *, MaxSteps> Slice;
  auto Require = [&](const MachineOperand &MO) {
    if (std::optional<int32_t> Constant = Ctx.getConstant(MO))
      return isUInt<1>(*Constant);
    Slice.insert(Ctx.getDef(Ctx.trace(MO)));
    return true;
  };

  Slice.insert(Ctx.getDef(Value));
  for (unsigned I = 0; I != Slice.size(); ++I) {
    const MachineInstr *MI = Slice[I];
    if (!MI || I == MaxSteps)
      return false;
    switch (MI->getOpcode()) {
    case AMDGPU::S_AND_B32:
      if (Ctx.getConstant(MI->getOperand(2)) == 1)
        break;
      [[fallthrough]];
    case AMDGPU::S_OR_B32:
    case AMDGPU::S_XOR_B32:
    case AMDGPU::S_CSELECT_B32:
      if (!Require(MI->getOperand(1)) || !Require(MI->getOperand(2)))
        return false;
      break;
    case AMDGPU::PHI:
      for (unsigned Op = 1; Op != MI->getNumOperands(); Op += 2)
        if (!Require(MI->getOperand(Op)))
          return false;
      break;
    default:
      if (!isCopyFromSCC(*MI))
        return false;
    }
  }
  return true;
}

static bool removeMask(MachineInstr &And, GCNPeepholeContext &Ctx) {
  RegWord Value = Ctx.trace(And.getOperand(1));
  if (!GCNPeepholeContext::hasDeadSCC(And) ||
      Ctx.getConstant(And.getOperand(2)) != 1 || !isBoolean(Value, Ctx))
    return false;
  Ctx.build(And, AMDGPU::COPY, And.getOperand(0).getReg()).add(Ctx.read(Value));
  Ctx.discard(And);
  return true;
}

/// Moves \p T to the operand of a mask or of a negation.
static bool lookThrough(Test &T, const GCNPeepholeContext &Ctx) {
  const MachineInstr *Def = Ctx.getDef(T.Value);
  unsigned Opcode = Def ? Def->getOpcode() : AMDGPU::COPY;
  if (Opcode != AMDGPU::S_AND_B32 && Opcode != AMDGPU::S_XOR_B32 &&
      Opcode != AMDGPU::S_NOT_B32)
    return false;
  RegWord Source = Ctx.trace(Def->getOperand(1));
  std::optional<int32_t> Constant =
      Opcode == AMDGPU::S_NOT_B32 ? -1 : Ctx.getConstant(Def->getOperand(2));
  if (!Source || !Ctx.isScalar(Source) || !Constant)
    return false;

  if (Opcode == AMDGPU::S_AND_B32) {
    if (*Constant != 1)
      return false;
    T.OnlyLowBit = true;
  } else {
    if (!T.OnlyLowBit && !(*Constant == 1 && isBoolean(Source, Ctx)))
      return false;
    T.IsInverted ^= (*Constant & 1) != 0;
  }
  T.Value = Source;
  return true;
}

static unsigned getInverseCompare(unsigned Opcode) {
  static constexpr std::pair<unsigned, unsigned> Inverses[] = {
      {AMDGPU::S_CMP_EQ_U32, AMDGPU::S_CMP_LG_U32},
      {AMDGPU::S_CMP_EQ_U64, AMDGPU::S_CMP_LG_U64},
      {AMDGPU::S_CMP_LT_U32, AMDGPU::S_CMP_GE_U32},
      {AMDGPU::S_CMP_LT_I32, AMDGPU::S_CMP_GE_I32},
      {AMDGPU::S_CMP_GT_U32, AMDGPU::S_CMP_LE_U32},
      {AMDGPU::S_CMP_GT_I32, AMDGPU::S_CMP_LE_I32}};
  for (auto [X, Y] : Inverses)
    if (Opcode == X || Opcode == Y)
      return Opcode == X ? Y : X;
  return 0;
}

/// The last instruction before \p MI that writes SCC, if it is near.
static MachineInstr *findSCCWriter(MachineInstr &MI,
                                   const SIRegisterInfo &TRI) {
  unsigned Steps = 0;
  for (MachineInstr &Earlier : instructionsWithoutDebug(
           std::next(MI.getReverseIterator()), MI.getParent()->instr_rend())) {
    if (Earlier.modifiesRegister(AMDGPU::SCC, &TRI))
      return &Earlier;
    if (++Steps == MaxSteps)
      break;
  }
  return nullptr;
}

/// If SCC at \p Place is still what \p Save has copied, keeps it live until
/// then.
static bool extendSCC(MachineInstr &Save, MachineInstr &Place,
                      const SIRegisterInfo &TRI) {
  MachineInstr *Writer = findSCCWriter(Save, TRI);
  if (!Writer || Writer != findSCCWriter(Place, TRI))
    return false;
  for (MachineInstr &MI :
       make_range(Writer->getIterator(), Place.getIterator()))
    MI.clearRegisterKills(AMDGPU::SCC, &TRI);
  return true;
}

/// Replaces \p Restore, which tests what \p Save has copied from SCC.
static bool reuseCondition(MachineInstr &Restore, MachineInstr &Save,
                           bool IsInverted, GCNPeepholeContext &Ctx) {
  if (!IsInverted && extendSCC(Save, Restore, Ctx.TRI)) {
    Ctx.discard(Restore);
    return true;
  }

  MachineBasicBlock &MBB = *Restore.getParent();
  MachineInstr *Writer = findSCCWriter(Save, Ctx.TRI);
  if (!Writer || Save.getParent() != &MBB)
    return false;
  unsigned Inverse = getInverseCompare(Writer->getOpcode());
  if (!Inverse ||
      !all_of(Writer->explicit_uses(), GCNPeepholeContext::canReuse))
    return false;
  Ctx.build(Restore, IsInverted ? Inverse : Writer->getOpcode())
      .add(Ctx.reuse(Writer->getOperand(0)))
      .add(Ctx.reuse(Writer->getOperand(1)));
  Ctx.discard(Restore);
  if (MBB.computeRegisterLiveness(
          &Ctx.TRI, AMDGPU::SCC, std::next(MachineBasicBlock::iterator(Writer)),
          4 * MaxSteps) == MachineBasicBlock::LQR_Dead)
    Ctx.discard(*Writer);
  return true;
}

/// A bitwise operation sets SCC itself if its result is not zero.
static bool sinkBitwiseOp(MachineInstr &Restore, GCNPeepholeContext &Ctx) {
  MachineInstr *Def = Ctx.getOwnDef(Restore.getOperand(1));
  if (!Def ||
      !is_contained({AMDGPU::S_AND_B32, AMDGPU::S_OR_B32, AMDGPU::S_XOR_B32},
                    Def->getOpcode()) ||
      !GCNPeepholeContext::hasDeadSCC(*Def) ||
      !all_of(Def->explicit_uses(), GCNPeepholeContext::canReuse))
    return false;
  Ctx.build(Restore, Def->getOpcode())
      .addDef(Ctx.MRI.createVirtualRegister(&AMDGPU::SReg_32RegClass),
              RegState::Dead)
      .add(Ctx.reuse(Def->getOperand(1)))
      .add(Ctx.reuse(Def->getOperand(2)));
  Ctx.discard(Restore);
  return true;
}

static bool simplifyCopyToSCC(MachineInstr &Restore, GCNPeepholeContext &Ctx) {
  Test T{Ctx.trace(Restore.getOperand(1))};
  if (!Ctx.getDef(T.Value) || !Ctx.isScalar(T.Value))
    return false;
  for (unsigned Step = 0; Step != MaxSteps && lookThrough(T, Ctx);)
    ++Step;

  MachineInstr *Def = Ctx.getDef(T.Value);
  if (Def && isCopyFromSCC(*Def) &&
      reuseCondition(Restore, *Def, T.IsInverted, Ctx))
    return true;
  if (!T.OnlyLowBit && !T.IsInverted)
    return sinkBitwiseOp(Restore, Ctx);

  unsigned Opcode = !T.OnlyLowBit  ? AMDGPU::S_CMP_EQ_U32
                    : T.IsInverted ? AMDGPU::S_BITCMP0_B32
                                   : AMDGPU::S_BITCMP1_B32;
  Ctx.build(Restore, Opcode).add(Ctx.read(T.Value)).addImm(0);
  Ctx.discard(Restore);
  return true;
}

static bool formAddWithCarry(MachineInstr &Add, GCNPeepholeContext &Ctx) {
  for (unsigned I : {1, 2}) {
    MachineInstr *Save = Ctx.getDef(Ctx.trace(Add.getOperand(I)));
    const MachineOperand &Other = Add.getOperand(3 - I);
    if (!Save || !isCopyFromSCC(*Save) ||
        !GCNPeepholeContext::canReuse(Other) || !extendSCC(*Save, Add, Ctx.TRI))
      continue;
    Ctx.build(Add, AMDGPU::S_ADDC_U32, Add.getOperand(0).getReg())
        .add(Ctx.reuse(Other))
        .addImm(0)
        .setOperandDead(3);
    Ctx.discard(Add);
    return true;
  }
  return false;
}

bool AMDGPU::simplifyScalarBoolean(MachineInstr &MI, GCNPeepholeContext &Ctx) {
  if (MI.getOpcode() == AMDGPU::S_ADD_I32)
    return GCNPeepholeContext::hasDeadSCC(MI) && formAddWithCarry(MI, Ctx);
  if (MI.getOpcode() == AMDGPU::S_AND_B32)
    return removeMask(MI, Ctx);
  return MI.isCopy() && MI.getOperand(0).getReg() == AMDGPU::SCC &&
         simplifyCopyToSCC(MI, Ctx);
}
