//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Tells UnsupportedNode.cpp which IR instructions the DAG was built from,
/// which a SelectionDAG does not let its users ask.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_CODEGEN_SELECTIONDAG_UNSUPPORTEDNODESCOPE_H
#define LLVM_LIB_CODEGEN_SELECTIONDAG_UNSUPPORTEDNODESCOPE_H

#include "llvm/IR/BasicBlock.h"

namespace llvm {

class UnsupportedNodeScope {
  BasicBlock::const_iterator Begin, End;

public:
  /// Until it is destroyed, this thread selects [\p Begin, \p End).
  UnsupportedNodeScope(BasicBlock::const_iterator Begin,
                       BasicBlock::const_iterator End);
  UnsupportedNodeScope(const UnsupportedNodeScope &) = delete;
  ~UnsupportedNodeScope();

  /// \returns the instruction whose nodes have \p IROrder, if there is one.
  static const Instruction *findInstruction(unsigned IROrder);
};

} // namespace llvm

#endif // LLVM_LIB_CODEGEN_SELECTIONDAG_UNSUPPORTEDNODESCOPE_H
