// With fast math, the fourth root of a double needs no library.

// RUN: %run_everywhere %s -ffast-math | FileCheck --match-full-lines %s

// KERNEL: k --block=3 --arg=out:f32:3 --arg=in:f64:16,81,625
// CHECK: k: 2 3 5

#define GLOBAL __attribute__((address_space(1)))
__attribute__((amdgpu_kernel)) void k(GLOBAL float *out, GLOBAL const double *in) {
  int lane = __builtin_amdgcn_workitem_id_x();
  out[lane] = __builtin_pow(in[lane], 0.25);
}
