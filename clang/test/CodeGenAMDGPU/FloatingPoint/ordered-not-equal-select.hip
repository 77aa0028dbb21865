// An ordered compare with a constant is false for a NaN, which then selects the
// constant.

// RUN: %run_everywhere %s | FileCheck --match-full-lines %s

// KERNEL: k --block=3 --arg=out:f32:3 --arg=in:f32:nan,2.5,1 --arg=f32:7
// CHECK: k: 2.5 2.5 7

#define __global__ __attribute__((global))
extern "C" __global__ void k(float *out, const float *in, float other) {
  unsigned i = __builtin_amdgcn_workitem_id_x();
  float x = in[i];
  out[i] = (x < 2.5f || x > 2.5f) ? other : 2.5f;
}
