// One bit of a uniform index is tested for being set and for being clear.

// RUN: %run_everywhere %s | FileCheck --match-full-lines %s

// KERNEL: k --arg=out:u64:1 --arg=in:u32:1 --arg=u32:9 --arg=u32:2 --arg=u32:3
// CHECK: k: 91
// KERNEL: k --arg=out:u64:1 --arg=in:u32:1 --arg=u32:9 --arg=u32:1 --arg=u32:3
// CHECK: k: 19

#define __global__ __attribute__((global))
typedef unsigned long ulong2 __attribute__((ext_vector_type(2)));
extern "C" __global__ void k(unsigned long *out, const unsigned *in, unsigned value, unsigned row, unsigned width) {
  unsigned i = __builtin_amdgcn_workitem_id_x();
  ulong2 pair = in[i];
  pair[row * width & 1] = value;
  out[i] = 10 * pair.x + pair.y;
}
