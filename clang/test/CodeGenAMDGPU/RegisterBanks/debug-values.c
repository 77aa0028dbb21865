// A function with variables compiles with debug information.

// RUN: %run_everywhere %s -debug-info-kind=limited | FileCheck --match-full-lines %s

// KERNEL: k --block=4 --arg=out:i32:4 --arg=i32:5
// CHECK: k: 0 5 10 15

__attribute__((amdgpu_kernel)) void k(__attribute__((address_space(1))) int *out, int factor) {
  int lane = __builtin_amdgcn_workitem_id_x();
  out[lane] = lane * factor;
}
