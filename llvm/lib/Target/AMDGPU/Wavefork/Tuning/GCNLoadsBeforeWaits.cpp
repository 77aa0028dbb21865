//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The first scheduler groups loads so that they are in flight together. The
/// second often moves the use of one above the next, to pair it or to free a
/// register, and the wave then waits for memory twice. So the use of a load
/// stays behind the later loads that it was behind.
///
//===----------------------------------------------------------------------===//

#include "GCNLoadsBeforeWaits.h"
#include "SIInstrInfo.h"
#include "llvm/ADT/Statistic.h"
#include "llvm/CodeGen/ScheduleDAGInstrs.h"
#include "llvm/CodeGen/ScheduleDAGMutation.h"
#include "llvm/Support/Debug.h"
#include "llvm/Support/DebugCounter.h"

using namespace llvm;

#define DEBUG_TYPE "gcn-loads-before-waits"

STATISTIC(NumEdges, "Uses of a load that were kept behind another load");
DEBUG_COUNTER(Counter, DEBUG_TYPE, "Uses of a load kept behind another load");

/// Bounds the edges that one instruction gets.
static constexpr size_t MaxLoadsAhead = 16;

static bool isSlowLoad(const SUnit &SU) {
  const MachineInstr *MI = SU.isBoundaryNode() ? nullptr : SU.getInstr();
  if (MI && MI->isBundle())
    MI = MI->getNextNode();
  return MI && MI->mayLoad() && !MI->mayStore() &&
         (SIInstrInfo::isVMEM(*MI) || SIInstrInfo::isFLAT(*MI));
}

namespace {

class LoadsBeforeWaits : public ScheduleDAGMutation {
public:
  void apply(ScheduleDAGInstrs *DAG) override {
    // The source has asked for an order.
    const auto &TII = *static_cast<const SIInstrInfo *>(DAG->TII);
    if (any_of(DAG->SUnits,
               [&](const SUnit &SU) { return TII.isIGLP(*SU.getInstr()); }))
      return;

    SmallVector<SUnit *> Loads;
    for (SUnit &SU : DAG->SUnits) {
      std::optional<unsigned> Awaited;
      for (const SDep &Pred : SU.Preds)
        if (Pred.getKind() == SDep::Data && isSlowLoad(*Pred.getSUnit()))
          Awaited = std::max(Awaited.value_or(0), Pred.getSUnit()->NodeNum);
      if (Awaited)
        for (SUnit *Load : ArrayRef(Loads).take_back(MaxLoadsAhead))
          if (Load->NodeNum > *Awaited)
            order(*Load, SU);
      if (isSlowLoad(SU))
        Loads.push_back(&SU);
    }
  }

private:
  static void order(SUnit &Load, SUnit &User) {
    if (!DebugCounter::shouldExecute(Counter))
      return;
    LLVM_DEBUG(dbgs() << "SU(" << User.NodeNum << ") stays behind SU("
                      << Load.NodeNum << ")\n");
    NumEdges += User.addPred(SDep(&Load, SDep::Artificial));
  }
};

} // namespace

std::unique_ptr<ScheduleDAGMutation> llvm::createLoadsBeforeWaitsMutation() {
  return std::make_unique<LoadsBeforeWaits>();
}
