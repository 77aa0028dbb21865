//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The symbol for a function's use of a resource refers to those of its
/// callees. No symbol may lead back to itself, so a cycle of calls has to be
/// cut.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_MACHINE_AMDGPUCALLCYCLERESOURCES_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_MACHINE_AMDGPUCALLCYCLERESOURCES_H

#include "MCTargetDesc/AMDGPUMCExpr.h"

namespace llvm::AMDGPU {

/// \returns what the callee's symbol \p RecSym stands for, without the symbol
/// \p Sym of the caller that it leads back to. That is the largest constant
/// that it reaches, and the symbols that have no value yet. The expressions
/// consist of `max`, or of `or` over 0 and 1, which is the same.
const MCExpr *flattenCallCycle(const MCSymbol *Sym, const MCSymbol *RecSym,
                               AMDGPUMCExpr::VariantKind Kind,
                               MCContext &OutContext);

} // namespace llvm::AMDGPU

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_MACHINE_AMDGPUCALLCYCLERESOURCES_H
