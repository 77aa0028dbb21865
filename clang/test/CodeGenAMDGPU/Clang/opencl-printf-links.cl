// A kernel that calls printf links, and runs.

// REQUIRES: hip-sdk
// RUN: %clang --target=amdgcn-amd-amdhsa -mcpu=gfx942 %s -o %t
// RUN: llvm-amdgpu-run %t --kernel=twice --arg=inout:i32:21 | FileCheck %s
// RUN: %clang --target=amdgcn-amd-amdhsa -mcpu=gfx1100 -O0 %s -o %t
// RUN: llvm-amdgpu-run %t --kernel=twice --arg=inout:i32:21 | FileCheck %s

// CHECK: {{^}}42{{$}}

kernel void twice(global int *value) {
  if (*value < 0)
    printf("negative: %d\n", *value);
  *value *= 2;
}
