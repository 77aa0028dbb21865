//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "GCNHazardSearch.h"
#include "SIInstrInfo.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include <queue>

using namespace llvm;

using InstrIterator = MachineBasicBlock::const_instr_iterator;

/// The end of what runs in \p From on the shortest way to its successor \p To.
static InstrIterator findExit(const MachineBasicBlock &From,
                              const MachineBasicBlock &To) {
  for (const MachineInstr &Branch : From.terminators())
    for (const MachineOperand &MO : Branch.explicit_operands())
      if (MO.isMBB() && MO.getMBB() == &To)
        return std::next(Branch.getIterator());
  return From.instr_end();
}

void AMDGPU::walkBack(
    const MachineInstr &MI, function_ref<bool(const MachineInstr &, int)> Visit,
    function_ref<bool(const MachineInstr &, int)> IsExpired,
    function_ref<unsigned(const MachineInstr &)> GetNumWaitStates) {
  // The nearest block comes first, so that one visit to each is enough.
  using Path = std::tuple<int, int, const MachineBasicBlock *>;
  std::priority_queue<Path, SmallVector<Path, 8>, std::greater<>> Paths;
  // Returns whether the search goes on above the instructions.
  auto Pass = [&](InstrIterator Begin, InstrIterator End, int &WaitStates) {
    for (const MachineInstr &I : reverse(make_range(Begin, End))) {
      if (I.isBundle())
        continue;
      if (Visit(I, WaitStates))
        return false;
      if (I.isInlineAsm())
        continue;
      WaitStates += GetNumWaitStates(I);
      if (IsExpired(I, WaitStates))
        return false;
    }
    return true;
  };
  auto Walk = [&](const MachineBasicBlock &MBB, InstrIterator End,
                  int WaitStates) {
    if (!Pass(MBB.instr_begin(), End, WaitStates))
      return;
    for (const MachineBasicBlock *Pred : MBB.predecessors()) {
      int Total = WaitStates;
      if (Pass(Pred->getFirstTerminator().getInstrIterator(),
               findExit(*Pred, MBB), Total))
        Paths.emplace(Total, Pred->getNumber(), Pred);
    }
  };

  Walk(*MI.getParent(), MI.getIterator(), 0);
  SmallPtrSet<const MachineBasicBlock *, 8> Visited;
  while (!Paths.empty()) {
    auto [WaitStates, Number, MBB] = Paths.top();
    Paths.pop();
    if (Visited.insert(MBB).second)
      Walk(*MBB, MBB->getFirstTerminator().getInstrIterator(), WaitStates);
  }
}

SmallVector<const MachineInstr *>
AMDGPU::findRunBefore(const MachineInstr &MI, InstrPredicate IsMember) {
  // Issue stalls before any counter would pass this.
  constexpr unsigned MostPending = 64;
  SmallVector<const MachineInstr *> Run;
  const MachineBasicBlock *MBB = MI.getParent();
  for (auto From = std::next(MI.getReverseIterator());;
       From = MBB->instr_rbegin()) {
    for (const MachineInstr &I : make_range(From, MBB->instr_rend())) {
      if (I.isBundle() || I.isMetaInstruction() ||
          (I.isInlineAsm() && !hidesInstructions(I)))
        continue;
      if (!IsMember(I) || Run.size() == MostPending)
        return Run;
      Run.push_back(&I);
    }
    MBB = MBB->getPrevNode();
    if (!MBB)
      return Run;
  }
}

bool AMDGPU::hidesInstructions(const MachineInstr &MI) {
  if (!MI.isInlineAsm())
    return MI.isCall() || (MI.isReturn() && MI.getOpcode() != S_ENDPGM &&
                           MI.getOpcode() != S_ENDPGM_SAVED);
  StringRef Text = MI.getOperand(InlineAsm::MIOp_AsmString).getSymbolName();
  return any_of(split(Text, '\n'), [](StringRef Line) {
    return !Line.split(';').first.split("//").first.trim().empty();
  });
}

bool AMDGPU::mayDisturb(const MachineInstr &Opaque,
                        const MachineInstr &Running) {
  if (!Opaque.isInlineAsm())
    return true;
  const TargetRegisterInfo *TRI =
      Opaque.getMF()->getSubtarget().getRegisterInfo();
  return any_of(Running.explicit_operands(), [&](const MachineOperand &Op) {
    return Op.isReg() &&
           (Opaque.modifiesRegister(Op.getReg(), TRI) ||
            (Op.isDef() && Opaque.readsRegister(Op.getReg(), TRI)));
  });
}
