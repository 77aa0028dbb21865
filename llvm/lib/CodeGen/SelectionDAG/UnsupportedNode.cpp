//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "UnsupportedNode.h"
#include "../SelectionFailure.h"
#include "UnsupportedNodeScope.h"
#include "llvm/CodeGen/SelectionDAG.h"

using namespace llvm;

/// The IR order of the nodes of an instruction that has been reported.
constexpr unsigned ReportedOrder = 0;
/// SelectionDAGBuilder numbers the instructions of a DAG from here.
constexpr unsigned FirstInstructionOrder = 2;

static thread_local const UnsupportedNodeScope *CurrentScope = nullptr;

UnsupportedNodeScope::UnsupportedNodeScope(BasicBlock::const_iterator Begin,
                                           BasicBlock::const_iterator End)
    : Begin(Begin), End(End) {
  CurrentScope = this;
}

UnsupportedNodeScope::~UnsupportedNodeScope() { CurrentScope = nullptr; }

const Instruction *UnsupportedNodeScope::findInstruction(unsigned IROrder) {
  if (!CurrentScope)
    return nullptr;
  unsigned Order = FirstInstructionOrder;
  for (const Instruction &I :
       make_range(CurrentScope->Begin, CurrentScope->End))
    if (Order++ == IROrder)
      return &I;
  return nullptr;
}

static StringRef explain(UnsupportedReason Reason) {
  switch (Reason) {
  case UnsupportedReason::Type:
    return "there is no instruction for this type";
  case UnsupportedReason::Instruction:
    return "there is no instruction for it";
  case UnsupportedReason::Libcall:
    return "it needs a run-time library";
  }
  llvm_unreachable("covered switch");
}

bool llvm::diagnoseUnsupported(SelectionDAG &DAG, const SDLoc &DL,
                               UnsupportedReason Reason) {
  MachineFunction &MF = DAG.getMachineFunction();
  if (!recoversFromSelectionFailure(MF))
    return false;
  if (DL.getIROrder() == ReportedOrder && MF.getProperties().hasFailedISel())
    return true;

  const Instruction *I = UnsupportedNodeScope::findInstruction(DL.getIROrder());
  reportSelectionFailure(MF, I ? I->getDebugLoc() : DL.getDebugLoc(),
                         I ? describeOperation(*I) : "an operation",
                         explain(Reason));
  for (SDNode &N : DAG.allnodes())
    if (N.getIROrder() == DL.getIROrder())
      N.setIROrder(ReportedOrder);
  return true;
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
