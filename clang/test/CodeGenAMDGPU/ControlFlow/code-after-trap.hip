// The blocks after a trap have instructions that are expanded after selection.

// RUN: %run_everywhere %s | FileCheck --match-full-lines %s

// KERNEL: k --arg=inout:i64:0,0 --arg=i64:1
// CHECK: k: 0 7

#define __global__ __attribute__((global))
extern "C" __global__ void k(long *out, long index) {
  if (index < 0)
    __builtin_trap();
  out[index] = 7;
}
