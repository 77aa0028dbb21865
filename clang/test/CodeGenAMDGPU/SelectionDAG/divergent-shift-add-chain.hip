// A long chain of shifts and adds starts from a divergent value.

// RUN: %run_everywhere %s | FileCheck --match-full-lines %s

// KERNEL: k --block=3 --arg=out:u32:3 --arg=in:u32:0,0,0,0
// CHECK: k: 4369 69905 135441

#define __global__ __attribute__((global))
extern "C" __global__ void k(unsigned *out, const unsigned *__restrict__ digit) {
  unsigned lane = __builtin_amdgcn_workitem_id_x();
  unsigned key = lane;
  for (int i = 0; i < 4; ++i)
    key = (key << 4) + digit[i] + 1;
  out[lane] = key;
}
