// Products of bytes are added to a 64-bit sum, which keeps its high word.

// RUN: %run_everywhere %s | FileCheck --match-full-lines %s

// KERNEL: k --arg=inout:u64:10000000000 --arg=in:u32:0x04030201 --arg=in:u32:0x08070605
// CHECK: k: 10000000070

#define __global__ __attribute__((global))
extern "C" __global__ void k(unsigned long *sum, const unsigned *a, const unsigned *b) {
  unsigned i = __builtin_amdgcn_workitem_id_x();
  unsigned long x = a[i], y = b[i], s = sum[i];
  for (int j = 0; j < 32; j += 8)
    s += (x >> j & 255) * (y >> j & 255);
  sum[i] = s;
}
