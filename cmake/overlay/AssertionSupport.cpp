// Functions that the backend's debug output calls, and that libraries built
// without assertions lack.

#include "llvm/CodeGen/MachineScheduler.h"
#include "llvm/Support/Debug.h"

using namespace llvm;

const char *GenericSchedulerBase::getReasonStr(CandReason) {
  return "(reason: see a full build)";
}

void GenericSchedulerBase::traceCandidate(const SchedCandidate &Cand) {
  dbgs() << "  Cand SU(" << Cand.SU->NodeNum << ") reason "
         << static_cast<unsigned>(Cand.Reason) << '\n';
}
