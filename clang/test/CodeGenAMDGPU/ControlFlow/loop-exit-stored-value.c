// A uniform value is copied to a VGPR both for a store and to leave a divergent
// loop.

// RUN: %run_everywhere %s | FileCheck --match-full-lines %s

// KERNEL: k --block=4 --arg=inout:u64:0,0,0,0 --arg=in:u32:1,6,7,4 --arg=in:u32:0 --arg=u32:0
// CHECK: k: 1 6 31 156

#define GLOBAL __attribute__((address_space(1)))
typedef unsigned long u64;
__attribute__((amdgpu_kernel)) void k(GLOBAL u64 *out, GLOBAL const unsigned *wanted, GLOBAL volatile unsigned *progress, unsigned seed) {
  unsigned lane = __builtin_amdgcn_workitem_id_x(), want = wanted[lane];
  do {
    seed = seed * 5 + 1;
    *progress = seed;
  } while ((seed & 7) != want);
  out[lane] += seed;
}
