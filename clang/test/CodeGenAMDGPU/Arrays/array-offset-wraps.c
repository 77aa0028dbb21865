// The parts of an offset into an array of structs wrap in 32 bits, and their
// sum is in range.

// RUN: %run_everywhere %s | FileCheck --match-full-lines %s

// KERNEL: k --block=4 --arg=out:i32:4 --arg=in:i32:1000000000,1000000001,1000000002,1000000003
// CHECK: k: 2 12 22 32

#define GLOBAL __attribute__((address_space(1)))
struct point { int x, y, z; };
__attribute__((amdgpu_kernel)) void k(GLOBAL int *out, GLOBAL const int *id) {
  unsigned lane = __builtin_amdgcn_workitem_id_x();
  struct point p[4];
  for (int i = 0; i < 4; ++i)
    p[i] = (struct point){10 * i + 1, 10 * i + 2, 10 * i + 3};
  p[lane].x = 0;
  out[lane] = p[id[lane] - 1000000000].y;
}
