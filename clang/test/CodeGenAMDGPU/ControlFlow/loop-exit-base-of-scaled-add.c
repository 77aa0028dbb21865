// The base of a scaled add leaves a divergent loop, and its low word is uniform
// in the loop.

// RUN: %run_everywhere %s | FileCheck --match-full-lines %s

// KERNEL: k --block=4 --arg=out:u64:4 --arg=in:u32:1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1,0,0,0,0 --arg=in:u64:4294967296,4294967296,4294967296,4294967296
// CHECK: k: 4294967296 4294967297 4294967298 4294967299

#define GLOBAL __attribute__((address_space(1)))
typedef unsigned long u64;
__attribute__((amdgpu_kernel)) void k(GLOBAL u64 *out, GLOBAL const unsigned *in, GLOBAL const u64 *limit) {
  unsigned lane = __builtin_amdgcn_workitem_id_x();
  u64 key;
  unsigned round = 0;
  do {
    key = (u64)in[round * 4 + lane] << 32 | round;
    ++round;
  } while (key < limit[lane]);
  out[lane] = key + (u64)in[lane + 16] * 4;
}
