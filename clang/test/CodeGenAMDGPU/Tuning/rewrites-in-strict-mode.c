// Rewrites keep the rounding mode of code that sets it. The estimate behind an
// integer division on the scalar unit must be corrected in every mode.

// RUN: %run_everywhere %s -frounding-math -ffp-exception-behavior=strict -fexperimental-strict-floating-point | FileCheck --match-full-lines %s

#define GLOBAL __attribute__((address_space(1)))
#define KERNEL __attribute__((amdgpu_kernel)) void
void set_rounding(int) __asm("llvm.set.rounding");

// 1 + 2^-30, three times, towards zero (0) and upwards (2).
// KERNEL: sum --block=1 --arg=out:u32:1 --arg=u32:0 --arg=u32:3 --arg=f32:0x1p-30
// CHECK: sum: 1065353216
// KERNEL: sum --block=1 --arg=out:u32:1 --arg=u32:2 --arg=u32:3 --arg=f32:0x1p-30
// CHECK: sum: 1065353219
KERNEL sum(GLOBAL float *out, int mode, unsigned count, float tiny) {
  float a[4] = {1, 1, 1, 1};
  set_rounding(mode);
  for (unsigned i = 0; i < count; ++i)
    a[count & 3] += tiny;
  *out = a[3];
}

// KERNEL: quotient --block=1 --arg=out:u32:2 --arg=u32:0 --arg=u32:4294967295 --arg=u32:7
// CHECK: quotient: 613566756 3
// KERNEL: quotient --block=1 --arg=out:u32:2 --arg=u32:2 --arg=u32:4294967295 --arg=u32:7
// CHECK: quotient: 613566756 3
// KERNEL: quotient --block=1 --arg=out:u32:2 --arg=u32:3 --arg=u32:4294967295 --arg=u32:7
// CHECK: quotient: 613566756 3
KERNEL quotient(GLOBAL unsigned *out, int mode, unsigned a, unsigned b) {
  set_rounding(mode);
  out[0] = a / b;
  out[1] = a % b;
}
