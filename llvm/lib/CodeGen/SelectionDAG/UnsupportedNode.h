//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reports a node that cannot be legalized or selected: see SelectionFailure.h.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_CODEGEN_SELECTIONDAG_UNSUPPORTEDNODE_H
#define LLVM_LIB_CODEGEN_SELECTIONDAG_UNSUPPORTEDNODE_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/CodeGen/SelectionDAGNodes.h"

namespace llvm {

enum class UnsupportedReason { Type, Instruction, Libcall };

/// Reports the IR instruction that \p DL stands for, once for all its nodes.
/// \returns false, and reports nothing, if the target cannot go on afterwards.
bool diagnoseUnsupported(SelectionDAG &DAG, const SDLoc &DL,
                         UnsupportedReason Reason);

/// Also calls \p Replace with each result of \p N and a stand-in for it.
bool replaceUnsupported(SelectionDAG &DAG, SDNode *N, UnsupportedReason Reason,
                        function_ref<void(SDValue, SDValue)> Replace);

} // namespace llvm

#endif // LLVM_LIB_CODEGEN_SELECTIONDAG_UNSUPPORTEDNODE_H
