// One buffer is read as pixels and as bytes, with the same index.

// RUN: %run_everywhere %s | FileCheck --match-full-lines %s

// KERNEL: k --block=4 --arg=out:i32:4 --arg=in:u8:0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15
// CHECK: k: 100 501 902 1303

#define __global__ __attribute__((global))
struct alignas(4) pixel { unsigned char r, g, b, a; };
extern "C" __global__ void k(int *out, const unsigned char *in) {
  unsigned i = __builtin_amdgcn_workitem_id_x();
  out[i] = 100 * ((const pixel *)in)[i].g + in[i];
}
