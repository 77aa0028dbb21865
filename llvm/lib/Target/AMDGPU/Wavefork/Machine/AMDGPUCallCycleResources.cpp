//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AMDGPUCallCycleResources.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/MC/MCSymbol.h"
#include "llvm/Support/Debug.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

#define DEBUG_TYPE "amdgpu-mc-resource-usage"

const MCExpr *AMDGPU::flattenCallCycle(const MCSymbol *Sym,
                                       const MCSymbol *RecSym,
                                       AMDGPUMCExpr::VariantKind Kind,
                                       MCContext &OutContext) {
  SmallPtrSet<const MCSymbol *, 8> Seen = {Sym, RecSym};
  SmallVector<const MCExpr *, 8> WorkList = {RecSym->getVariableValue()};
  SmallVector<const MCExpr *, 8> Args;
  int64_t Maximum = 0;

  while (!WorkList.empty()) {
    const MCExpr *CurExpr = WorkList.pop_back_val();
    if (const auto *Const = dyn_cast<MCConstantExpr>(CurExpr)) {
      Maximum = std::max(Maximum, Const->getValue());
    } else if (const auto *Ref = dyn_cast<MCSymbolRefExpr>(CurExpr)) {
      const MCSymbol &Other = Ref->getSymbol();
      if (!Seen.insert(&Other).second)
        continue;
      if (Other.isVariable())
        WorkList.push_back(Other.getVariableValue());
      else
        Args.push_back(Ref);
    } else {
      append_range(WorkList, cast<AMDGPUMCExpr>(CurExpr)->getArgs());
    }
  }

  LLVM_DEBUG(dbgs() << "MCResUse:   " << RecSym->getName()
                    << ": Using flattened max: << " << Maximum << '\n');

  Args.push_back(MCConstantExpr::create(Maximum, OutContext));
  return Args.size() == 1 ? Args[0]
                          : AMDGPUMCExpr::create(Kind, Args, OutContext);
}
