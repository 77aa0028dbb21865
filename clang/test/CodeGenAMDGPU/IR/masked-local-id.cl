// The local id under a divergent mask is divergent.

// RUN: %run_everywhere %s | FileCheck --match-full-lines %s

// KERNEL: k --block=128 --arg=inout:i32:0,0,0,0
// CHECK: k: 0 1 0 1

__attribute__((reqd_work_group_size(128, 1, 1)))
kernel void k(global int *out) {
  uint id = __builtin_amdgcn_workitem_id_x();
  if (id & (id << 6))
    out[id % 4] = 1;
}
