//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "UnsupportedNode.h"
#include "../SelectionErrors.h"
#include "llvm/CodeGen/SelectionDAG.h"

using namespace llvm;

static auto &getPendingFailures(MachineFunction &MF) {
  return PrivateTargetHooks::get(MF.getTarget().getTargetTriple())
      .GetSelectionFailures(MF)
      .Pending;
}

bool llvm::diagnoseUnsupported(SelectionDAG &DAG, const SDLoc &DL,
                               UnsupportedReason Reason) {
  MachineFunction &MF = DAG.getMachineFunction();
  if (!recoversFromSelectionFailure(MF))
    return false;

  // A node without an order, such as a constant, follows from another failure.
  if (DL.getIROrder() == 0 && MF.getProperties().hasFailedISel())
    return true;
  auto &Pending = getPendingFailures(MF);
  if (none_of(Pending, [&](const SelectionFailures::Failure &Other) {
        return Other.IROrder == DL.getIROrder();
      }))
    Pending.push_back({DL.getIROrder(), DL.getDebugLoc(), Reason});
  MF.getProperties().setFailedISel();
  return true;
}

static void report(MachineFunction &MF, const DebugLoc &Loc, StringRef What,
                   UnsupportedReason Reason) {
  switch (Reason) {
  case UnsupportedReason::Type:
    reportSelectionFailure(MF, Loc, What,
                           "SelectionDAG has no rule for this type");
    break;
  case UnsupportedReason::Instruction:
    reportSelectionFailure(MF, Loc, What, "SelectionDAG has no pattern for it");
    break;
  case UnsupportedReason::Libcall:
    reportSelectionFailure(MF, Loc, What, "it needs a run-time library",
                           "is not supported on");
    break;
  }
}

void llvm::reportUnsupportedNodes(
    MachineFunction &MF,
    iterator_range<BasicBlock::const_iterator> Instructions) {
  if (!MF.getProperties().hasFailedISel() || !recoversFromSelectionFailure(MF))
    return;

  // SelectionDAGBuilder numbers the instructions of a DAG from here.
  constexpr unsigned FirstOrder = 2;
  auto ByOrder = to_vector(make_pointer_range(Instructions));
  for (auto &[Order, Loc, Reason] : std::exchange(getPendingFailures(MF), {})) {
    if (Order < FirstOrder || Order - FirstOrder >= ByOrder.size()) {
      report(MF, Loc, "an operation", Reason);
      continue;
    }
    const Instruction &I = *ByOrder[Order - FirstOrder];
    report(MF, I.getDebugLoc(), describeOperation(I), Reason);
  }
}

static SDValue getStandIn(SelectionDAG &DAG, SDNode *N, EVT VT,
                          bool IsSelecting) {
  if (VT == MVT::Other) {
    for (SDValue Op : N->op_values())
      if (Op.getValueType() == MVT::Other)
        return Op;
    return DAG.getEntryNode();
  }
  if (!IsSelecting)
    return DAG.getUNDEF(VT);
  return SDValue(DAG.getMachineNode(TargetOpcode::IMPLICIT_DEF, SDLoc(N), VT),
                 0);
}

bool llvm::replaceUnsupported(SelectionDAG &DAG, SDNode *N,
                              UnsupportedReason Reason,
                              function_ref<void(SDValue, SDValue)> Replace) {
  if (!diagnoseUnsupported(DAG, SDLoc(N), Reason))
    return false;
  bool IsSelecting = Reason == UnsupportedReason::Instruction;
  for (auto [Index, VT] : enumerate(N->values()))
    if (VT != MVT::Glue || N->hasAnyUseOfValue(Index))
      Replace(SDValue(N, Index), getStandIn(DAG, N, VT, IsSelecting));
  return true;
}
