//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
/// \file
/// Places the s_set_vgpr_msb instructions ("switches") of a function.
///
/// Every block starts and ends in bank 0, so one walk in layout order is
/// enough. BankState is all that the walk knows, BankState::advance steps it
/// over an instruction, and SwitchInserter::emitSwitch creates every switch.
//
//===----------------------------------------------------------------------===//

#include "AMDGPUVGPRBankSwitches.h"
#include "AMDGPUVGPRBankEffect.h"
#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "SIInstrInfo.h"
#include "Utils/AMDGPUSetreg.h"

using namespace llvm;
using namespace llvm::AMDGPU;

using InstrIterator = MachineBasicBlock::instr_iterator;

namespace {

/// A hard clause that still has instructions to come.
struct OpenClause {
  /// The 6-bit field holds the length less one, and may not be all ones.
  static constexpr unsigned MaxLength = 63;

  MachineInstr *Head;
  unsigned Seen = 0;

  unsigned length() const { return (Head->getOperand(0).getImm() & 63) + 1; }
  bool hasGroups() const { return Head->getOperand(0).getImm() & 0xf00; }
};

/// What is known at a point between two instructions.
struct BankState {
  /// The banks that the compiler last selected.
  uint8_t Banks = 0;

  /// The hardware may hold something other than \ref Banks.
  bool Clobbered = false;

  /// The hardware would drop a switch here.
  bool DropsSwitch = false;

  /// The latest switch, while it may still take on the needs of later
  /// instructions in the slots outside \ref UsedSlots.
  MachineInstr *OpenSwitch = nullptr;
  uint8_t UsedSlots = 0;

  /// If set, a switch that is needed here belongs before this instruction
  /// instead. \ref HoistDropsSwitch is \ref DropsSwitch at that point.
  MachineInstr *HoistPoint = nullptr;
  bool HoistDropsSwitch = false;

  std::optional<OpenClause> Clause;

  void advance(MachineInstr &MI, const VGPRBankEffect &Effect,
               const GCNSubtarget &ST);

private:
  void advanceHoistPoint(MachineInstr &MI, const SIInstrInfo &TII);
  bool isClobberedBy(const MachineInstr &Setreg, const GCNSubtarget &ST) const;
};

class SwitchInserter {
  const GCNSubtarget &ST;
  const SIInstrInfo &TII;
  BankState State;
  bool Changed = false;

  void runOnInstr(MachineInstr &MI);
  void satisfy(VGPRBankDemand Needs, MachineBasicBlock &MBB, InstrIterator I);
  MachineInstr &emitSwitch(uint8_t Banks, MachineBasicBlock &MBB,
                           InstrIterator I);
  void separateFromSetreg(MachineBasicBlock &MBB, InstrIterator I);
  MachineInstr &insert(unsigned Opcode, unsigned Imm, MachineBasicBlock &MBB,
                       InstrIterator I);
  void setImm(MachineOperand &MO, uint32_t Imm);

public:
  explicit SwitchInserter(const GCNSubtarget &ST)
      : ST(ST), TII(*ST.getInstrInfo()) {}

  bool run(MachineFunction &MF);
};

} // namespace

static HwregField getField(const MachineInstr &Setreg) {
  return HwregField(Setreg.getOperand(1).getImm());
}

static unsigned encodeSwitch(uint8_t Previous, uint8_t Next) {
  return Previous << 8 | Next;
}

/// A switch can issue together with the instruction before it, unless that is
/// one of these.
static bool blocksCoissue(const MachineInstr &MI, const SIInstrInfo &TII) {
  unsigned Opcode = MI.getOpcode();
  return SIInstrInfo::isSALU(MI) &&
         (TII.isBarrier(Opcode) || SIInstrInfo::isWaitcnt(Opcode) ||
          Opcode == S_DELAY_ALU);
}

/// Removes the second hint of any s_delay_alu that counts across \p Switch. The
/// pipeline adds s_delay_alu later, so only MIR input has any.
static bool shortenDelaysAcross(MachineInstr &Switch) {
  constexpr unsigned MaxSkip = 7;
  bool Changed = false;
  unsigned Distance = 0;
  for (MachineInstr *MI = Switch.getPrevNode(); MI && Distance <= MaxSkip;
       MI = MI->getPrevNode()) {
    if (MI->getOpcode() == S_DELAY_ALU) {
      MachineOperand &Hints = MI->getOperand(0);
      unsigned Skip = Hints.getImm() >> 4 & MaxSkip;
      if (Skip && Distance <= Skip) {
        Hints.setImm(Hints.getImm() & 0xf);
        Changed = true;
      }
    }
    if (!MI->isBundle() && !MI->isMetaInstruction() && !MI->isInlineAsm())
      ++Distance;
  }
  return Changed;
}

bool BankState::isClobberedBy(const MachineInstr &Setreg,
                              const GCNSubtarget &ST) const {
  HwregField Field = getField(Setreg);
  bool LoadsBanks = ST.hasSetregVGPRMSBFixup();
  const MachineOperand &Source = Setreg.getOperand(0);
  if (!Source.isImm())
    return LoadsBanks || Field.overlapsBanks();
  // Nothing says which wins if the field and the erratum disagree.
  return Field.writeBanks(Banks, Source.getImm()) != Banks ||
         (LoadsBanks && getBanks(Source.getImm()) != Banks);
}

void BankState::advanceHoistPoint(MachineInstr &MI, const SIInstrInfo &TII) {
  bool EndsBundle = MI.isBundledWithPred() && !MI.isBundledWithSucc();
  // Debug instructions must not decide where a switch goes.
  if (MI.isMetaInstruction() && !EndsBundle)
    return;

  // A switch may not open a clause, and need not open a bundle. The first wait
  // after a setreg stays where it is, as it saves a nop.
  bool Crosses = MI.getOpcode() == S_CLAUSE ||
                 (!Clause && !EndsBundle &&
                  (MI.isBundle() || (blocksCoissue(MI, TII) && !DropsSwitch)));
  if (!Crosses) {
    HoistPoint = nullptr;
  } else if (!HoistPoint) {
    HoistPoint = &MI;
    HoistDropsSwitch = DropsSwitch;
  }
}

void BankState::advance(MachineInstr &MI, const VGPRBankEffect &Effect,
                        const GCNSubtarget &ST) {
  advanceHoistPoint(MI, *ST.getInstrInfo());
  UsedSlots |= Effect.Needs.Slots;
  Clobbered |= Effect.Clobbers;
  DropsSwitch = Effect.DropsNextSwitch || (DropsSwitch && !Effect.EmitsCode);
  if (Clause && Effect.EmitsCode && ++Clause->Seen == Clause->length())
    Clause.reset();

  unsigned Opcode = MI.getOpcode();
  if (Opcode == S_SET_VGPR_MSB) {
    Banks = MI.getOperand(0).getImm();
    Clobbered = false;
    OpenSwitch = nullptr;
  } else if (Opcode == S_CLAUSE) {
    Clause = OpenClause{&MI};
  } else if (Opcode == S_ENDPGM || Opcode == S_ENDPGM_SAVED) {
    *this = BankState();
  } else if (isSSetReg(Opcode) && getField(MI).isMode()) {
    Clobbered |= isClobberedBy(MI, ST);
    // That answer holds for the present banks only.
    if (ST.hasSetregVGPRMSBFixup() || getField(MI).overlapsBanks())
      OpenSwitch = nullptr;
  }
}

void SwitchInserter::setImm(MachineOperand &MO, uint32_t Imm) {
  if (static_cast<uint32_t>(MO.getImm()) == Imm)
    return;
  MO.setImm(Imm);
  Changed = true;
}

/// Adds an instruction before \p I, and makes room for it in the open clause.
MachineInstr &SwitchInserter::insert(unsigned Opcode, unsigned Imm,
                                     MachineBasicBlock &MBB, InstrIterator I) {
  if (State.Clause && State.Clause->hasGroups()) {
    // The groups are evenly spaced, and a switch may not open one.
    State.Clause->Head->eraseFromBundle();
    State.Clause.reset();
  } else if (State.Clause && State.Clause->length() < OpenClause::MaxLength) {
    // A full clause loses its last instruction instead.
    State.Clause->Head->getOperand(0).setImm(State.Clause->length());
  }

  MachineInstr &MI = *BuildMI(MBB, I, DebugLoc(), TII.get(Opcode)).addImm(Imm);
  State.advance(MI, getVGPRBankEffect(MI, ST), ST);
  Changed = true;
  return MI;
}

void SwitchInserter::separateFromSetreg(MachineBasicBlock &MBB,
                                        InstrIterator I) {
  if (State.DropsSwitch)
    insert(S_NOP, 0, MBB, I);
}

/// Selects \p Banks for the instruction at \p I.
MachineInstr &SwitchInserter::emitSwitch(uint8_t Banks, MachineBasicBlock &MBB,
                                         InstrIterator I) {
  // Insert as if the walk had only come as far as the hoist point, which lies
  // before any open clause.
  std::optional<OpenClause> ClauseAhead;
  if (State.HoistPoint) {
    I = State.HoistPoint->getIterator();
    State.DropsSwitch = State.HoistDropsSwitch;
    std::swap(State.Clause, ClauseAhead);
  }

  separateFromSetreg(MBB, I);
  MachineInstr &Switch =
      insert(S_SET_VGPR_MSB, encodeSwitch(State.Banks, Banks), MBB, I);
  shortenDelaysAcross(Switch);

  if (ClauseAhead)
    State.Clause = ClauseAhead;
  return Switch;
}

void SwitchInserter::satisfy(VGPRBankDemand Needs, MachineBasicBlock &MBB,
                             InstrIterator I) {
  uint8_t Unmet = Needs.unmetBy(State.Banks);
  if (!Unmet)
    return;

  if (State.OpenSwitch && !(Unmet & State.UsedSlots)) {
    MachineOperand &MO = State.OpenSwitch->getOperand(0);
    State.Banks ^= Unmet;
    setImm(MO, MO.getImm() ^ Unmet);
    return;
  }

  State.OpenSwitch = &emitSwitch(Needs.Banks, MBB, I);
  State.UsedSlots = 0;
}

void SwitchInserter::runOnInstr(MachineInstr &MI) {
  MachineBasicBlock &MBB = *MI.getParent();
  VGPRBankEffect Effect = getVGPRBankEffect(MI, ST);
  satisfy(Effect.Needs, MBB, MI.getIterator());
  if (Effect.BeginsWithSwitch)
    separateFromSetreg(MBB, MI.getIterator());

  if (MI.getOpcode() == S_SET_VGPR_MSB) {
    MachineOperand &MO = MI.getOperand(0);
    setImm(MO, encodeSwitch(State.Banks, MO.getImm()));
    Changed |= shortenDelaysAcross(MI);
  } else if (isSSetReg(MI.getOpcode()) && ST.hasSetregVGPRMSBFixup()) {
    // Have the erratum load the banks that are already there. The code then
    // means the same on hardware without it.
    HwregField Field = getField(MI);
    MachineOperand &Source = MI.getOperand(0);
    if (Field.isMode() && Field.leavesRoomForBanks() && Source.isImm())
      setImm(Source, withBanks(Source.getImm(), State.Banks));
  }

  State.advance(MI, Effect, ST);
  if (State.Clobbered)
    emitSwitch(State.Banks, MBB, std::next(MI.getIterator()));
}

bool SwitchInserter::run(MachineFunction &MF) {
  for (MachineBasicBlock &MBB : MF) {
    for (MachineInstr &MI : make_early_inc_range(MBB.instrs()))
      runOnInstr(MI);
    satisfy(VGPRBankDemand::allZero(), MBB, MBB.instr_end());

    // A branch is an instruction, so only a fall-through can bring a setreg and
    // a switch together.
    BankState Next;
    Next.DropsSwitch = State.DropsSwitch;
    State = Next;
  }
  return Changed;
}

bool AMDGPU::insertVGPRBankSwitches(MachineFunction &MF) {
  const GCNSubtarget &ST = MF.getSubtarget<GCNSubtarget>();
  return ST.has1024AddressableVGPRs() && SwitchInserter(ST).run(MF);
}
