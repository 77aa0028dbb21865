// A DPP move feeds an instruction with a 64-bit result.

// RUN: %run_everywhere %s | FileCheck --match-full-lines %s

// KERNEL: k --block=4 --arg=out:f64:4 --arg=in:i32:1,3,7,15
// CHECK: k: 3 1 15 7

#define GLOBAL __attribute__((address_space(1)))
__attribute__((amdgpu_kernel)) void k(GLOBAL double *out, GLOBAL const int *in) {
  int lane = __builtin_amdgcn_workitem_id_x();
  out[lane] = __builtin_amdgcn_mov_dpp(in[lane], 0xb1, 0xf, 0xf, 1);
}
