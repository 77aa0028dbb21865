// Each argument of printf lies where the sizes in its description say.

// RUN: %run_everywhere %s -cl-std=CL2.0 | FileCheck --match-full-lines %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -cl-std=CL2.0 -O2 -S %s -o - \
// RUN:   | FileCheck --check-prefix=DESCRIPTION %s

int printf(constant const char *, ...);
typedef unsigned uint;
global uint record[6];
__attribute__((used)) global char *__printf_alloc(uint size) { return (global char *)record; }

// The id, "left" and its terminator, n, and the double 0.1. The last argument
// has no conversion.
// DESCRIPTION: 1:3:8:4:8:%s %d %f
// KERNEL: k --arg=out:u32:6 --arg=i32:123456
// CHECK: k: 1 1952867692 0 123456 2576980378 1069128089
kernel void k(global uint *out, int n) {
  printf("%s %d %f\n", "left", n, 0.1, n);
  for (int i = 0; i < 6; ++i)
    out[i] = ((volatile global uint *)record)[i];
}
