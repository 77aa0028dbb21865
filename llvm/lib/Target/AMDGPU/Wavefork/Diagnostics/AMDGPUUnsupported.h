//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The one error for everything that a function's GPU cannot do:
///
///   in function f ...: WHAT is not supported on GPU[: WHY]
///
/// The diagnostic handler may return, so the caller must leave valid code
/// behind, for example poison in place of the operation.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_DIAGNOSTICS_AMDGPUUNSUPPORTED_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_DIAGNOSTICS_AMDGPUUNSUPPORTED_H

#include "llvm/ADT/Twine.h"
#include "llvm/IR/DebugLoc.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/Function.h"
#include "llvm/MC/MCSubtargetInfo.h"

namespace llvm::AMDGPU {

/// Reports that \p F, compiled for \p ST, cannot have \p What. \p Why is an
/// optional clause such as "it needs image instructions". Without \p DL, the
/// error points at the function.
inline void reportUnsupported(const Function &F, const MCSubtargetInfo &ST,
                              const DebugLoc &DL, const Twine &What,
                              const Twine &Why = "") {
  StringRef GPU = ST.getCPU();
  std::string Message =
      (What + " is not supported on " + (GPU.empty() ? "the default GPU" : GPU))
          .str();
  if (std::string Reason = Why.str(); !Reason.empty())
    Message += ": " + Reason;
  F.getContext().diagnose(DiagnosticInfoUnsupported(
      F, Message,
      DL ? DiagnosticLocation(DL) : DiagnosticLocation(F.getSubprogram())));
}

} // namespace llvm::AMDGPU

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_DIAGNOSTICS_AMDGPUUNSUPPORTED_H
