// A DPP move feeds an instruction whose second source is a constant.

// RUN: %run_everywhere %s | FileCheck --match-full-lines %s

// KERNEL: k --block=4 --arg=inout:i32:1,3,7,15
// CHECK: k: 2 1 4 3

__attribute__((amdgpu_kernel)) void k(__attribute__((address_space(1))) int *out) {
  int lane = __builtin_amdgcn_workitem_id_x();
  int neighbour = __builtin_amdgcn_mov_dpp(out[lane], 0xb1, 0xf, 0xf, 1);
  out[lane] = __builtin_popcount(neighbour);
}
