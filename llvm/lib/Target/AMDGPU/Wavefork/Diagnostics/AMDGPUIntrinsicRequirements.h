//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Decides whether a subtarget has a call of an llvm.amdgcn.* intrinsic.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_DIAGNOSTICS_AMDGPUINTRINSICREQUIREMENTS_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_DIAGNOSTICS_AMDGPUINTRINSICREQUIREMENTS_H

#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringMap.h"
#include <string>

namespace llvm {

class GCNSubtarget;
class IntrinsicInst;

class AMDGPUIntrinsicRequirements {
  /// What the table says about one overload.
  struct Entry {
    SmallVector<unsigned, 2> Requirements;
    /// The overloads that exist, if this one does not.
    StringRef OtherOverloads;
  };
  StringMap<Entry> Entries;

  const Entry &lookUp(const IntrinsicInst &Call);

public:
  /// \returns why \p ST does not have \p Call, or nothing if it may have it.
  /// The selectors find the rest.
  std::string findObstacle(const IntrinsicInst &Call, const GCNSubtarget &ST);
};

} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_DIAGNOSTICS_AMDGPUINTRINSICREQUIREMENTS_H
