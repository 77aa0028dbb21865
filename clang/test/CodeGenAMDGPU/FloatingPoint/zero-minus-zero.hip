// 0 - 0 is +0, also as the source of another operation.

// RUN: %run_everywhere %s | FileCheck --match-full-lines %s

// KERNEL: k --block=2 --arg=out:f32:2 --arg=in:f32:0,1 --arg=f32:2
// CHECK: k: 0 -2

#define __global__ __attribute__((global))
extern "C" __global__ void k(float *out, const float *in, float scale) {
  unsigned i = __builtin_amdgcn_workitem_id_x();
  out[i] = (0.0f - in[i]) * scale;
}
