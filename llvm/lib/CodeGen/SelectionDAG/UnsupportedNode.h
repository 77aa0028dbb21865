//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reports a node that cannot be legalized or selected: see SelectionErrors.h.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_CODEGEN_SELECTIONDAG_UNSUPPORTEDNODE_H
#define LLVM_LIB_CODEGEN_SELECTIONDAG_UNSUPPORTEDNODE_H

#include "../SelectionFailures.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/CodeGen/SelectionDAGNodes.h"

namespace llvm {

/// Notes that the IR instruction that \p DL stands for cannot be compiled.
/// \returns false, and notes nothing, if the target cannot go on afterwards.
bool diagnoseUnsupported(SelectionDAG &DAG, const SDLoc &DL,
                         UnsupportedReason Reason);

/// Also calls \p Replace with each result of \p N and a stand-in for it.
bool replaceUnsupported(SelectionDAG &DAG, SDNode *N, UnsupportedReason Reason,
                        function_ref<void(SDValue, SDValue)> Replace);

/// Reports what has been noted for a DAG that was built from \p Instructions.
void reportUnsupportedNodes(
    MachineFunction &MF,
    iterator_range<BasicBlock::const_iterator> Instructions);

} // namespace llvm

#endif // LLVM_LIB_CODEGEN_SELECTIONDAG_UNSUPPORTEDNODE_H
