//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Shrinks a live interval and all of its subranges in one walk of the CFG.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_CODEGEN_SHRINKLANES_H
#define LLVM_LIB_CODEGEN_SHRINKLANES_H

namespace llvm {

class LiveInterval;
class MachineRegisterInfo;
class SlotIndexes;

/// Cuts the segments of \p LI and of its subranges back to their uses. Every
/// value keeps its def, so the caller still has to remove dead values.
///
/// \returns false, and changes nothing, if there are too many subranges or the
/// segments would have to grow to reach their defs.
bool shrinkLanesToUses(LiveInterval &LI, const SlotIndexes &Indexes,
                       const MachineRegisterInfo &MRI);

} // namespace llvm

#endif // LLVM_LIB_CODEGEN_SHRINKLANES_H
