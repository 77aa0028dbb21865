// A sum of four products takes one pair of bytes twice, or has signed bytes and a
// 64-bit addend.

// RUN: %run_everywhere %s | FileCheck --match-full-lines %s

#define GLOBAL __attribute__((address_space(1)))
#define KERNEL __attribute__((amdgpu_kernel)) void
#define LANE __builtin_amdgcn_workitem_id_x()
#define PRODUCT(T, n) ((long)(T)(x >> 8 * n) * (T)(y >> 8 * n))

// KERNEL: repeated --arg=inout:u32:0x04030201,0x08070605,1000
// CHECK: repeated: 67305985 134678021 1077
KERNEL repeated(GLOBAL unsigned *data) {
  unsigned x = data[LANE], y = data[LANE + 1], sum = data[LANE + 2];
  sum += (x >> 8 & 255) * (y >> 8 & 255);
  sum += (x >> 16 & 255) * (y >> 16 & 255);
  sum += (x >> 8 & 255) * (y >> 8 & 255);
  sum += (x >> 24) * (y >> 24);
  data[LANE + 2] = sum;
}

// KERNEL: wide --arg=inout:i64:-10000000000 --arg=in:u32:0x0403fe01,0xf8070605
// CHECK: wide: -10000000018
KERNEL wide(GLOBAL long *sum, GLOBAL unsigned *in) {
  unsigned x = in[LANE], y = in[LANE + 1];
  sum[LANE] = sum[LANE] + PRODUCT(signed char, 0) + PRODUCT(signed char, 1) +
              PRODUCT(signed char, 2) + PRODUCT(signed char, 3);
}
