//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Lets both instruction selectors report code that they cannot compile as an
/// ordinary error, on the targets that can go on afterwards.
///
/// The function is marked FailedISel. The target must discard its code before
/// a pass that expects selected code runs.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_CODEGEN_SELECTIONERRORS_H
#define LLVM_LIB_CODEGEN_SELECTIONERRORS_H

#include "../TargetParser/PrivateTargetHooks.h"
#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/Instructions.h"
#include "llvm/Support/raw_ostream.h"
#include "llvm/Target/TargetMachine.h"

namespace llvm {

inline bool recoversFromSelectionFailure(const MachineFunction &MF) {
  return PrivateTargetHooks::get(MF.getTarget().getTargetTriple())
      .GetSelectionFailures;
}

/// Names \p I for a user: "llvm.sin.f64", or "fadd of fp128".
inline std::string describeOperation(const Instruction &I) {
  std::string Text;
  raw_string_ostream OS(Text);
  if (const auto *Call = dyn_cast<CallBase>(&I)) {
    const Function *Callee = Call->getCalledFunction();
    if (!Callee)
      return Call->isInlineAsm() ? "inline assembly" : "an indirect call";
    OS << (Callee->isIntrinsic() ? "" : "a call of ") << Callee->getName();
    return Text;
  }

  OS << I.getOpcodeName();
  if (const auto *RMW = dyn_cast<AtomicRMWInst>(&I))
    OS << ' ' << AtomicRMWInst::getOperationName(RMW->getOperation());
  if (isa<CastInst>(I))
    OS << " from " << *I.getOperand(0)->getType() << " to " << *I.getType();
  else if (isa<StoreInst, CmpInst, ReturnInst>(I) && I.getNumOperands())
    OS << " of " << *I.getOperand(0)->getType();
  else if (!I.getType()->isVoidTy())
    OS << " of " << *I.getType();
  if (const Value *Pointer = getLoadStorePointerOperand(&I))
    OS << " through " << *Pointer->getType();
  return Text;
}

/// A selector that gives up cannot tell whether the GPU could do it, so the
/// default \p Verdict does not say so.
inline void
reportSelectionFailure(MachineFunction &MF, const DiagnosticLocation &Loc,
                       const Twine &What, const Twine &Why,
                       StringRef Verdict = "cannot be selected for") {
  MF.getProperties().setFailedISel();
  const Function &F = MF.getFunction();
  StringRef CPU = MF.getSubtarget().getCPU();
  F.getContext().diagnose(DiagnosticInfoUnsupported(
      F,
      What + " " + Verdict + " " + (CPU.empty() ? "the default GPU" : CPU) +
          ": " + Why,
      Loc.isValid() ? Loc : DiagnosticLocation(F.getSubprogram())));
}

} // namespace llvm

#endif // LLVM_LIB_CODEGEN_SELECTIONERRORS_H
