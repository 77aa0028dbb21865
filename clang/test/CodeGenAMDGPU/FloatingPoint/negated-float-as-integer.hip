// The bits of a negated float are converted as an integer.

// RUN: %run_everywhere %s | FileCheck --match-full-lines %s

// KERNEL: k --block=2 --arg=inout:f32:-2,-8
// CHECK: k: 1 3

#define __global__ __attribute__((global))
// A rough log2(-x).
extern "C" __global__ void k(float *x) {
  unsigned i = __builtin_amdgcn_workitem_id_x();
  x[i] = __builtin_bit_cast(int, -x[i]) * 0x1p-23f - 127;
}
