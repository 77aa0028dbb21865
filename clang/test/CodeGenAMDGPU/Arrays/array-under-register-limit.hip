// An array is not promoted to more registers than an attribute allows.

// RUN: %run_everywhere %s | FileCheck --match-full-lines %s

// KERNEL: k --block=4 --arg=inout:i32:0,3,6,9 --arg=u32:6
// CHECK: k: 0 30 7 90

#define __global__ __attribute__((global))
struct cell { int value; };
extern "C" __global__ __attribute__((amdgpu_flat_work_group_size(1, 256), amdgpu_num_vgpr(24))) void k(int *data, unsigned changed) {
  unsigned lane = __builtin_amdgcn_workitem_id_x();
  cell table[20];
  for (int i = 0; i < 20; ++i)
    table[i] = {10 * i};
  table[changed].value = lane + 5;
  data[lane] = table[data[lane]].value;
}
