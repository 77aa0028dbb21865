// The result of a uniform ballot is not uniform after a divergent loop.

// RUN: %run_everywhere %s | FileCheck --match-full-lines %s
// GPUS: gfx9.*

// KERNEL: k --block=4 --arg=out:i32:4
// CHECK: k: 1 1 1 1

#define __global__ __attribute__((global))
extern "C" __global__ void k(int *out) {
  unsigned i = __builtin_amdgcn_workitem_id_x(), round = 0;
  bool late;
  do
    late = __builtin_amdgcn_ballot_w64(round < 2) == 0;
  while (round++ != i);
  out[i] = __builtin_amdgcn_ballot_w64(late) != 0;
}
