// A negative base is raised to whole powers.

// RUN: %run_everywhere %s | FileCheck --match-full-lines %s

// KERNEL: k --block=3 --arg=out:f32:3 --arg=in:f32:-2,-2,-1 --arg=in:f32:3,2,0
// CHECK: k: -8 4 1

#define __global__ __attribute__((global))
extern "C" __global__ void k(float *out, const float *base, const float *exponent) {
  unsigned i = __builtin_amdgcn_workitem_id_x();
  out[i] = __builtin_powf(base[i], exponent[i]);
}
