//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Selection of merges and unmerges of 16-bit values, which are legal with
/// true16. Such a value is half of a VGPR, but the low bits of a whole SGPR.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_SELECTION_AMDGPUSELECTHALVES_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_SELECTION_AMDGPUSELECTHALVES_H

namespace llvm {

class GMergeLikeInstr;
class GUnmerge;
class MachineInstr;

namespace AMDGPU {

/// Gives each operand that has no class the one for its type and bank.
bool constrainOperandsByBank(MachineInstr &MI);

/// Replaces \p MI, whose sources have 16 bits, with target instructions.
bool selectMergeOfHalves(GMergeLikeInstr &MI);

/// Replaces \p MI, whose results have 16 bits, with target instructions.
bool selectUnmergeToHalves(GUnmerge &MI);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_SELECTION_AMDGPUSELECTHALVES_H
