// The leading zeros of a 16-bit value, with -1 for zero.

// RUN: %run_everywhere %s | FileCheck --match-full-lines %s

// KERNEL: k --block=4 --arg=out:i16:4 --arg=in:u16:0,1,256,65535
// CHECK: k: -1 15 7 0

#define __global__ __attribute__((global))
extern "C" __global__ void k(short *out, const unsigned short *in) {
  unsigned i = __builtin_amdgcn_workitem_id_x();
  out[i] = __builtin_clzg(in[i], -1);
}
