// The sign of a negated half is taken by integer instructions.

// RUN: %run_everywhere %s | FileCheck --match-full-lines %s

// KERNEL: k --block=2 --arg=inout:f16:3,5 --arg=in:f16:1,-1
// CHECK: k: -3 5

#define __global__ __attribute__((global))
extern "C" __global__ void k(_Float16 *x, const _Float16 *y) {
  unsigned i = __builtin_amdgcn_workitem_id_x();
  x[i] = __builtin_copysignf16(x[i], -y[i]);
}
