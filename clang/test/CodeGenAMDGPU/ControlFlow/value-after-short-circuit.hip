// Lanes reach a block through several tests of a condition, and all get its
// value.

// RUN: %run_everywhere %s | FileCheck --match-full-lines %s

// KERNEL: k --block=4 --arg=out:i32:4 --arg=in:i32:0,0,0,0 --arg=in:i32:-1,100,0,200,1,300,2,400 --arg=in:i32:0,7,0 --arg=in:i32:0,0,8
// CHECK: k: 100 200 7 8

#define __global__ __attribute__((global))
typedef int int2 __attribute__((ext_vector_type(2)));
extern "C" __global__ void k(int *out, int *missed, const int2 *query, const int *near, const int *far) {
  unsigned i = __builtin_amdgcn_workitem_id_x();
  int2 q = query[i];
  int found;
  if (q.x < 0 || ((found = near[q.x]) == 0 && (found = far[q.x]) == 0)) {
    missed[i] = 1;
    found = q.y;
  }
  out[i] = found;
}
