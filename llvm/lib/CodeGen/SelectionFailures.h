//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The nodes of a function that SelectionDAG could not compile, kept until the
/// instructions that they came from are at hand.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_CODEGEN_SELECTIONFAILURES_H
#define LLVM_LIB_CODEGEN_SELECTIONFAILURES_H

#include "llvm/ADT/SmallVector.h"
#include "llvm/IR/DebugLoc.h"

namespace llvm {

enum class UnsupportedReason { Type, Instruction, Libcall };

struct SelectionFailures {
  struct Failure {
    unsigned IROrder;
    DebugLoc Loc;
    UnsupportedReason Reason;
  };
  /// At most one for each IR order.
  SmallVector<Failure, 0> Pending;
};

} // namespace llvm

#endif // LLVM_LIB_CODEGEN_SELECTIONFAILURES_H
