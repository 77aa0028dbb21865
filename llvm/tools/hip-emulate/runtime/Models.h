//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The GPU that is emulated, with the sizes of a typical card that has it.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_HIP_EMULATE_RUNTIME_MODELS_H
#define LLVM_TOOLS_HIP_EMULATE_RUNTIME_MODELS_H

#include "llvm/ADT/StringRef.h"
#include <string>

namespace llvm::hip_emulate {

struct Model {
  /// Such as "gfx942:xnack-".
  std::string TargetID;
  unsigned Generation;
  /// Compute units, or from gfx10 on their pairs, as HIP counts them.
  unsigned Processors;
  unsigned GiB;
  unsigned MHz;
  /// Of each of a processor's four SIMDs.
  unsigned Waves;
  unsigned VGPRs;
  /// In bytes.
  unsigned LDSPerGroup;
  unsigned LDSPerProcessor;

  StringRef processor() const { return StringRef(TargetID).split(':').first; }
  unsigned waveSize() const { return Generation >= 10 ? 32 : 64; }
  /// Whether code for \p Processor, which may be generic, runs on this GPU.
  bool runs(StringRef Processor) const;
};

/// The first call decides: the GPU that the user has named, or \p Offered.
const Model &model(StringRef Offered = "");

} // namespace llvm::hip_emulate

#endif // LLVM_TOOLS_HIP_EMULATE_RUNTIME_MODELS_H
