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

void AMDGPU::walkBack(
    const MachineInstr &MI, function_ref<bool(const MachineInstr &, int)> Visit,
    function_ref<bool(const MachineInstr &, int)> IsExpired,
    function_ref<unsigned(const MachineInstr &)> GetNumWaitStates) {
  // The nearest block comes first, so that one visit to each is enough.
  using Path = std::tuple<int, int, const MachineBasicBlock *>;
  std::priority_queue<Path, SmallVector<Path, 8>, std::greater<>> Paths;
  auto Walk = [&](const MachineBasicBlock &MBB,
                  MachineBasicBlock::const_reverse_instr_iterator From,
                  int WaitStates) {
    for (const MachineInstr &I : make_range(From, MBB.instr_rend())) {
      if (I.isBundle())
        continue;
      if (Visit(I, WaitStates))
        return;
      if (I.isInlineAsm())
        continue;
      WaitStates += GetNumWaitStates(I);
      if (IsExpired(I, WaitStates))
        return;
    }
    for (const MachineBasicBlock *Pred : MBB.predecessors())
      Paths.emplace(WaitStates, Pred->getNumber(), Pred);
  };

  Walk(*MI.getParent(), std::next(MI.getReverseIterator()), 0);
  SmallPtrSet<const MachineBasicBlock *, 8> Visited;
  while (!Paths.empty()) {
    auto [WaitStates, Number, MBB] = Paths.top();
    Paths.pop();
    if (Visited.insert(MBB).second)
      Walk(*MBB, MBB->instr_rbegin(), WaitStates);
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
