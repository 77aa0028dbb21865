//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Structurizing can nest two loops around one header. Threads leave the inner
/// one separately and meet again before the outer one repeats, which loop and
/// cycle analyses can only see if there are two headers.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TRANSFORMS_SCALAR_SEPARATENESTEDLOOPS_H
#define LLVM_LIB_TRANSFORMS_SCALAR_SEPARATENESTEDLOOPS_H

namespace llvm {

class DominatorTree;
class Function;

/// Gives each of the loops that are nested around one header a header of its
/// own, and keeps \p DT valid. \returns true if \p F has changed.
bool separateNestedLoops(Function &F, DominatorTree &DT);

} // namespace llvm

#endif // LLVM_LIB_TRANSFORMS_SCALAR_SEPARATENESTEDLOOPS_H
