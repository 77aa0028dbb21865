// The remark names a function as its source does.

// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx942 -fcuda-is-device -O3 -S \
// RUN:   -Rpass-missed=amdgpu-promote-alloca %s -o %t.s 2>&1 | FileCheck %s
// CHECK: remark: {{.*}} in 'histogram(int*, int const*, int)' stays in scratch memory

__attribute__((global)) void histogram(int *out, const int *keys, int n) {
  int bins[512] = {};
  for (int i = 0; i < n; ++i)
    ++bins[keys[i] & 511];
  *out = bins[n & 511];
}
