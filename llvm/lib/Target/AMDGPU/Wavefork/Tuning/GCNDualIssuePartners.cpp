//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "GCNDualIssuePartners.h"
#include "AMDGPUTuning.h"
#include "GCNDualIssue.h"
#include "GCNSubtarget.h"
#include "GCNVOPDUtils.h"
#include "SIMachineFunctionInfo.h"
#include "llvm/ADT/Statistic.h"
#include "llvm/CodeGen/LiveRegUnits.h"
#include "llvm/Support/Debug.h"
#include "llvm/Support/DebugCounter.h"
#include <bitset>

using namespace llvm;
using AMDGPU::OpName;

#define DEBUG_TYPE "gcn-dual-issue-partners"

STATISTIC(NumPairs, "Dual-issue pairs made by moving or renaming");
STATISTIC(NumRenamed, "Values moved to a VGPR of another bank");
DEBUG_COUNTER(Counter, DEBUG_TYPE, "Instructions that look for a partner");

/// How far apart two partners may be.
static constexpr unsigned MaxDistance = 16;
/// These bound the work for one instruction.
static constexpr unsigned MaxRegionSize = 128;
static constexpr unsigned MaxRenameAttempts = 2;

static constexpr unsigned NumVGPRs = 256;
using VGPRSet = std::bitset<NumVGPRs>;

namespace {

/// An instruction or a bundle.
struct Node {
  MachineInstr *MI;
  /// The VGPRs that it names, and those whose old value it does not need.
  VGPRSet Touched, Overwritten;
  AMDGPU::CanBeVOPD Half = {false, false};
  /// The other half of its pair, which is next to it.
  MachineInstr *Partner = nullptr;

  bool isSingle() const { return (Half.X || Half.Y) && !Partner; }
  void stepBackward(VGPRSet &Live) const {
    Live = (Live | Touched) & ~Overwritten;
  }
};

/// The operands that write and read one value, and the nodes that they span.
struct Web {
  Register Reg, NewReg;
  unsigned First, Last;
  SmallVector<MachineOperand *, 4> Operands;
};

/// Works on one region at a time. A region has one value of EXEC and of the
/// mode, and no change to it affects what is live at its ends.
class PartnerFinder {
public:
  explicit PartnerFinder(MachineFunction &MF);
  bool run(MachineBasicBlock &MBB);

private:
  VGPRSet getVGPRs(Register Reg) const;
  void describe(Node &N) const;
  bool endsRegion(const MachineInstr &MI) const;
  bool fit(MachineInstr &First, MachineInstr &Second) const {
    return checkVOPDRegConstraints(TII, First, Second, /*IsVOPD3=*/false);
  }
  bool fitOrCommute(MachineInstr &First, MachineInstr &Second) const;

  bool takesAnyVGPR(const MachineOperand &MO) const;
  std::optional<Web> findWeb(unsigned At, const MachineOperand &MO) const;
  void assign(const Web &W, Register Reg);
  void updateDebugValues(const Web &W) const;
  bool shareBank(const MachineOperand *A, const MachineOperand *B) const;
  std::optional<Web> changeBank(unsigned At, const MachineOperand &MO,
                                unsigned I, unsigned J);
  bool fitByRenaming(unsigned I, unsigned J);

  bool dependsOnDelayed(const MachineInstr &MI) const;
  void join(ArrayRef<unsigned> Delayed, unsigned J);
  bool findPartner(unsigned I, bool MayRename);
  bool pairRegion();

  const GCNSubtarget &ST;
  const SIInstrInfo &TII;
  const SIRegisterInfo &TRI;
  /// The VGPRs that a value may leave or get.
  VGPRSet Usable;
  SmallVector<Node, 0> Nodes;
  VGPRSet LiveOut;
  /// What is written and read by the nodes that must follow a new pair.
  LiveRegUnits DelayedDefs, DelayedUses;
};

} // end anonymous namespace

static bool canBeHalves(const Node &A, const Node &B) {
  return (A.Half.X && B.Half.Y) || (A.Half.Y && B.Half.X);
}

static bool isALU(const MachineInstr &MI) {
  return (SIInstrInfo::isVALU(MI) || SIInstrInfo::isSALU(MI) ||
          MI.isMetaInstruction()) &&
         !MI.mayLoadOrStore();
}

/// The end of the debug instructions that follow \p MI.
static MachineBasicBlock::iterator getEnd(MachineInstr &MI) {
  return next_nodbg(MachineBasicBlock::iterator(MI), MI.getParent()->end(),
                    /*SkipPseudoOp=*/false);
}

PartnerFinder::PartnerFinder(MachineFunction &MF)
    : ST(MF.getSubtarget<GCNSubtarget>()), TII(*ST.getInstrInfo()),
      TRI(*ST.getRegisterInfo()), DelayedDefs(TRI), DelayedUses(TRI) {
  // Other functions have already saved what their callers need.
  const auto &Info = *MF.getInfo<SIMachineFunctionInfo>();
  const MachineRegisterInfo &MRI = MF.getRegInfo();
  if (!Info.isEntryFunction() || !MRI.tracksLiveness())
    return;
  for (unsigned N : seq(NumVGPRs)) {
    MCRegister Reg = AMDGPU::VGPR_32RegClass.getRegister(N);
    Usable[N] = !MRI.isReserved(Reg) &&
                !Info.getWWMReservedRegs().contains(Reg) &&
                MRI.isPhysRegUsed(Reg, /*SkipRegMaskTest=*/true);
  }
}

VGPRSet PartnerFinder::getVGPRs(Register Reg) const {
  VGPRSet Set;
  const TargetRegisterClass *RC = Reg ? TRI.getPhysRegBaseClass(Reg) : nullptr;
  if (RC && SIRegisterInfo::isVGPRClass(RC))
    for (unsigned I : seq(divideCeil(TRI.getRegSizeInBits(*RC), 32)))
      Set.set(TRI.getHWRegIndex(Reg) + I);
  return Set;
}

void PartnerFinder::describe(Node &N) const {
  VGPRSet Needed;
  N.Touched.reset();
  for (const MachineOperand &MO : const_mi_bundle_ops(*N.MI)) {
    const MachineInstr &MI = *MO.getParent();
    if (!MO.isReg() || MI.isBundle() || MI.isDebugInstr())
      continue;
    VGPRSet Regs = getVGPRs(MO.getReg());
    N.Touched |= Regs;
    // An implicit definition of a tuple need not write all of it.
    if (MO.isUse() || MO.isImplicit() || MI.isMetaInstruction() ||
        AMDGPU::VGPR_16RegClass.contains(MO.getReg()))
      Needed |= Regs;
  }
  N.Overwritten = N.Touched & ~Needed;
}

bool PartnerFinder::endsRegion(const MachineInstr &MI) const {
  return MI.isCall() || MI.isInlineAsm() || MI.hasUnmodeledSideEffects() ||
         MI.getFlag(MachineInstr::FrameSetup) ||
         MI.getFlag(MachineInstr::FrameDestroy) ||
         MI.modifiesRegister(AMDGPU::MODE, &TRI) ||
         TII.isSchedulingBoundary(MI, MI.getParent(), *MI.getMF());
}

bool PartnerFinder::fitOrCommute(MachineInstr &First,
                                 MachineInstr &Second) const {
  auto Fit = [&] { return fit(First, Second); };
  return Fit() || AMDGPU::commuteForDualIssue(First, Second, Fit);
}

/// Some encodings of 16-bit operations reach only half of the VGPRs.
bool PartnerFinder::takesAnyVGPR(const MachineOperand &MO) const {
  const TargetRegisterClass *RC =
      MO.getParent()->getRegClassConstraint(MO.getOperandNo(), &TII, &TRI);
  return RC && RC->contains(AMDGPU::VGPR0, AMDGPU::VGPR255);
}

/// Finds the web of \p MO, an operand of node \p At, if it lies in the region
/// and can have any VGPR.
std::optional<Web> PartnerFinder::findWeb(unsigned At,
                                          const MachineOperand &MO) const {
  Register Reg = MO.getReg();
  unsigned Number = TRI.getHWRegIndex(Reg);
  if (!Usable[Number])
    return std::nullopt;
  auto StartsValue = [&](const MachineOperand &Op) {
    return Op.isReg() && Op.isDef() && !Op.isTied() && Op.getReg() == Reg;
  };

  Web W = {Reg, Reg, At, At, {}};
  if (!StartsValue(MO)) {
    do {
      if (W.First-- == 0)
        return std::nullopt;
    } while (!Nodes[W.First].Touched[Number] ||
             none_of(Nodes[W.First].MI->operands(), StartsValue));
  }

  for (unsigned K : seq<unsigned>(W.First, Nodes.size())) {
    if (!Nodes[K].Touched[Number])
      continue;
    if (K > At && Nodes[K].Overwritten[Number])
      return W;
    if (Nodes[K].MI->isBundle() || Nodes[K].MI->isMetaInstruction())
      return std::nullopt;
    bool Ends = false;
    for (MachineOperand &Op : Nodes[K].MI->operands()) {
      if (!Op.isReg() || !TRI.regsOverlap(Op.getReg(), Reg))
        continue;
      if (Op.getReg() != Reg || Op.isImplicit() || Op.isEarlyClobber() ||
          Op.isUndef() || !takesAnyVGPR(Op))
        return std::nullopt;
      if (StartsValue(Op) == (K == W.First))
        W.Operands.push_back(&Op);
      else
        Ends = K != W.First;
    }
    W.Last = K;
    if (Ends)
      return W;
  }
  return LiveOut[Number] ? std::nullopt : std::optional(W);
}

void PartnerFinder::assign(const Web &W, Register Reg) {
  unsigned Old = TRI.getHWRegIndex(W.Operands.front()->getReg());
  for (MachineOperand *Op : W.Operands)
    Op->setReg(Reg);
  for (unsigned K : seq_inclusive(W.First, W.Last))
    if (Nodes[K].Touched[Old])
      describe(Nodes[K]);
}

void PartnerFinder::updateDebugValues(const Web &W) const {
  for (MachineInstr &MI :
       make_range(MachineBasicBlock::iterator(Nodes[W.First].MI),
                  MachineBasicBlock::iterator(Nodes[W.Last].MI)))
    if (MI.isDebugValue())
      for (MachineOperand &Op : MI.getDebugOperandsForReg(W.Reg))
        Op.setReg(W.NewReg);
}

/// Whether \p A and \p B, in one position of two halves, keep them apart.
bool PartnerFinder::shareBank(const MachineOperand *A,
                              const MachineOperand *B) const {
  auto IsVGPR = [](const MachineOperand *Op) {
    return Op && Op->isReg() && AMDGPU::VGPR_32RegClass.contains(Op->getReg());
  };
  if (!IsVGPR(A) || !IsVGPR(B))
    return false;
  unsigned Banks = A->isDef() || AMDGPU::isGFX11(ST) ? 2 : 4;
  return TRI.getHWRegIndex(A->getReg()) % Banks ==
         TRI.getHWRegIndex(B->getReg()) % Banks;
}

/// Gives the value of \p MO a VGPR of the other parity, if that splits no pair.
/// The VGPR is also free from node \p I to node \p J, so these can still move.
std::optional<Web> PartnerFinder::changeBank(unsigned At,
                                             const MachineOperand &MO,
                                             unsigned I, unsigned J) {
  std::optional<Web> W = findWeb(At, MO);
  if (!W)
    return std::nullopt;
  VGPRSet Taken = LiveOut;
  unsigned First = std::min(W->First, I), Last = std::max(W->Last, J);
  for (const Node &N : reverse(drop_begin(Nodes, Last + 1)))
    N.stepBackward(Taken);
  for (unsigned K : seq_inclusive(First, Last))
    Taken |= Nodes[K].Touched;

  VGPRSet Free = Usable & ~Taken;
  unsigned Number = 1 - TRI.getHWRegIndex(W->Reg) % 2;
  while (Number < NumVGPRs && !Free[Number])
    Number += 2;
  if (Number >= NumVGPRs)
    return std::nullopt;

  W->NewReg = AMDGPU::VGPR_32RegClass.getRegister(Number);
  assign(*W, W->NewReg);
  for (unsigned K : seq_inclusive(W->First, W->Last)) {
    if (!Nodes[K].Partner || !Nodes[K].Touched[Number])
      continue;
    unsigned Head = K - (K && Nodes[K - 1].MI == Nodes[K].Partner);
    if (!fit(*Nodes[Head].MI, *Nodes[Head + 1].MI)) {
      assign(*W, W->Reg);
      return std::nullopt;
    }
  }
  return W;
}

bool PartnerFinder::fitByRenaming(unsigned I, unsigned J) {
  MachineInstr &First = *Nodes[I].MI, &Second = *Nodes[J].MI;
  SmallVector<Web, 3> Renamed;
  for (OpName Name : {OpName::vdst, OpName::src0, OpName::src1}) {
    const MachineOperand *A = TII.getNamedOperand(First, Name);
    const MachineOperand *B = TII.getNamedOperand(Second, Name);
    if (!shareBank(A, B))
      continue;
    std::optional<Web> W = changeBank(J, *B, I, J);
    if (!W && !(W = changeBank(I, *A, I, J)))
      break;
    Renamed.push_back(std::move(*W));
    if (!fitOrCommute(First, Second))
      continue;
    for (const Web &Done : Renamed)
      updateDebugValues(Done);
    NumRenamed += Renamed.size();
    return true;
  }

  for (const Web &W : reverse(Renamed))
    assign(W, W.Reg);
  return false;
}

bool PartnerFinder::dependsOnDelayed(const MachineInstr &MI) const {
  return any_of(const_mi_bundle_ops(MI), [&](const MachineOperand &MO) {
    return MO.isReg() && MO.getReg() &&
           (!DelayedDefs.available(MO.getReg()) ||
            (MO.isDef() && !DelayedUses.available(MO.getReg())));
  });
}

/// Moves the first of \p Delayed before node \p J, and the others behind it.
void PartnerFinder::join(ArrayRef<unsigned> Delayed, unsigned J) {
  unsigned I = Delayed.front();
  Nodes[I].Partner = Nodes[J].MI;
  Nodes[J].Partner = Nodes[I].MI;
  SmallVector<Node, 8> Order;
  for (unsigned K : seq(I, J))
    if (!is_contained(Delayed, K))
      Order.push_back(Nodes[K]);
  Order.append({Nodes[I], Nodes[J]});
  for (unsigned K : Delayed.drop_front())
    Order.push_back(Nodes[K]);

  MachineBasicBlock &MBB = *Nodes[J].MI->getParent();
  MachineBasicBlock::iterator End = getEnd(*Nodes[J].MI);
  for (auto [K, N] : enumerate(Order)) {
    if (getEnd(*N.MI) != End)
      MBB.splice(End, &MBB, N.MI, getEnd(*N.MI));
    for (MachineOperand &MO : mi_bundle_ops(*N.MI))
      if (MO.isReg() && MO.isUse())
        MO.setIsKill(false);
    Nodes[I + K] = N;
  }
}

bool PartnerFinder::findPartner(unsigned I, bool MayRename) {
  MachineInstr &First = *Nodes[I].MI;
  SmallVector<unsigned> Delayed = {I};
  unsigned Attempts = MayRename ? MaxRenameAttempts : 0;
  // A partner may overwrite what the first half reads.
  LiveRegUnits &Defs = DelayedDefs, &Uses = DelayedUses;
  Defs.clear();
  Uses.clear();
  auto DependsOnFirst = [&](const MachineInstr &MI) {
    return any_of(const_mi_bundle_ops(MI), [&](const MachineOperand &MO) {
      return MO.isReg() && MO.getReg() &&
             (First.modifiesRegister(MO.getReg(), &TRI) ||
              (MO.isDef() && First.readsRegister(MO.getReg(), &TRI)));
    });
  };

  unsigned End = std::min<unsigned>(I + MaxDistance + 1, Nodes.size());
  for (unsigned J = I + 1; J < End;) {
    MachineInstr &MI = *Nodes[J].MI;
    if (Nodes[J].isSingle() && canBeHalves(Nodes[I], Nodes[J]) &&
        !dependsOnDelayed(MI) &&
        !MI.readsRegister(First.getOperand(0).getReg(), &TRI) &&
        (MayRename ? Attempts-- && fitByRenaming(I, J)
                   : fitOrCommute(First, MI))) {
      LLVM_DEBUG(dbgs() << "Joined " << First << "   and " << MI);
      ++NumPairs;
      join(Delayed, J);
      return true;
    }
    if (MayRename && !Attempts)
      return false;

    // A pair moves as one.
    auto Unit = seq(J, J + 1 + (Nodes[J].Partner != nullptr));
    J += Unit.size();
    if (none_of(Unit, [&](unsigned K) {
          return DependsOnFirst(*Nodes[K].MI) || dependsOnDelayed(*Nodes[K].MI);
        }))
      continue;
    for (unsigned K : Unit) {
      // An access to memory is worth more than a pair.
      if (!isALU(*Nodes[K].MI))
        return false;
      Delayed.push_back(K);
      LiveRegUnits::accumulateUsedDefed(*Nodes[K].MI, Defs, Uses, &TRI);
    }
  }
  return false;
}

bool PartnerFinder::pairRegion() {
  if (count_if(Nodes, [](const Node &N) { return N.isSingle(); }) < 2)
    return false;
  for (auto [A, B] : zip(Nodes, drop_begin(Nodes))) {
    if (A.isSingle() && canBeHalves(A, B) && fitOrCommute(*A.MI, *B.MI)) {
      A.Partner = B.MI;
      B.Partner = A.MI;
    }
  }
  for (bool MayRename : {false, true})
    for (unsigned I = 0; I != Nodes.size();)
      // After a success, another node is in this place.
      if (!Nodes[I].isSingle() || !DebugCounter::shouldExecute(Counter) ||
          !findPartner(I, MayRename))
        ++I;
  return true;
}

bool PartnerFinder::run(MachineBasicBlock &MBB) {
  // The source has asked for an order.
  if (any_of(MBB, [&](const MachineInstr &MI) { return TII.isIGLP(MI); }))
    return false;

  VGPRSet Live;
  if (Usable.any())
    for (const MachineBasicBlock *Successor : MBB.successors())
      for (const auto &LiveIn : Successor->liveins())
        Live |= getVGPRs(LiveIn.PhysReg);

  bool Changed = false;
  auto FinishRegion = [&] {
    std::reverse(Nodes.begin(), Nodes.end());
    Changed |= pairRegion();
    Nodes.clear();
  };
  unsigned Family = AMDGPU::getVOPDEncodingFamily(ST);
  for (MachineInstr *MI : to_vector(make_pointer_range(reverse(MBB)))) {
    if (MI->isDebugInstr())
      continue;
    Node N = {MI, {}, {}};
    describe(N);
    if (Nodes.empty())
      LiveOut = Live;
    N.stepBackward(Live);
    if (endsRegion(*MI)) {
      FinishRegion();
      continue;
    }
    if (!SIInstrInfo::isVOP3(*MI) && !SIInstrInfo::isDPP(*MI))
      N.Half = AMDGPU::getCanBeVOPD(MI->getOpcode(), Family, /*VOPD3=*/false);
    Nodes.push_back(N);
    if (Nodes.size() == MaxRegionSize)
      FinishRegion();
  }
  FinishRegion();
  return Changed;
}

bool AMDGPU::pairsAfterScheduling(const GCNSubtarget &ST) {
  // The wider pairs of gfx1250 have other rules.
  return isTuningEnabled() && !ST.hasVOPD3();
}

bool AMDGPU::findDualIssuePartners(MachineFunction &MF) {
  if (!pairsAfterScheduling(MF.getSubtarget<GCNSubtarget>()))
    return false;
  PartnerFinder Finder(MF);
  bool Changed = false;
  for (MachineBasicBlock &MBB : MF)
    Changed |= Finder.run(MBB);
  return Changed;
}
