// A pointer takes many steps through an array in registers.

// RUN: %run_everywhere %s | FileCheck --match-full-lines %s
// GPUS: gfx942|gfx1100

// KERNEL: k --block=4 --arg=out:u32:4 --arg=in:u32:800,81,10,99,4,45,62,7
// CHECK: k: 539515155 3881308276 3682582725 1988965404

#define GLOBAL __attribute__((address_space(1)))
__attribute__((amdgpu_kernel)) void k(GLOBAL unsigned *out, GLOBAL const unsigned *in) {
  unsigned lane = __builtin_amdgcn_workitem_id_x();
  unsigned table[8], *p = table, hash = lane;
  for (int i = 0; i < 8; ++i)
    table[i] = in[i];
#pragma unroll
  for (int i = 0; i < 128; ++i) {
    hash = hash * 77 + *p;
    int position = *p & 7, next = hash >> 29;
    p += next - position;
  }
  out[lane] = hash;
}
