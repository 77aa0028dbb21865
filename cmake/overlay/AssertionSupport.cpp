// Functions that the backend's assertions and debug output call, and that
// libraries built without assertions lack. The full build has LLVM's own, which
// check and tell more.

#include "llvm/CodeGen/LiveInterval.h"
#include "llvm/CodeGen/MachineScheduler.h"
#include "llvm/Pass.h"
#include "llvm/Support/Debug.h"

using namespace llvm;

static bool hasOrderedSegments(const LiveRange &Range) {
  SlotIndex End;
  for (const LiveRange::Segment &S : Range) {
    if (!S.valno || S.start >= S.end || (End.isValid() && S.start < End))
      return false;
    End = S.end;
  }
  return true;
}

bool LiveInterval::verify(const MachineRegisterInfo *) const {
  return hasOrderedSegments(*this) &&
         all_of(subranges(), [&](const SubRange &Lanes) {
           return hasOrderedSegments(Lanes) && covers(Lanes);
         });
}

const char *llvm::to_string(ThinOrFullLTOPhase Phase) {
  static const char *const Names[] = {"None", "ThinLTOPreLink",
                                      "ThinLTOPostLink", "FullLTOPreLink",
                                      "FullLTOPostLink"};
  return Names[static_cast<unsigned>(Phase)];
}

const char *GenericSchedulerBase::getReasonStr(CandReason) {
  return "(reason: see a full build)";
}

void GenericSchedulerBase::traceCandidate(const SchedCandidate &Cand) {
  dbgs() << "  Cand SU(" << Cand.SU->NodeNum << ") reason "
         << static_cast<unsigned>(Cand.Reason) << '\n';
}
