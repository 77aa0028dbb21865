// -amdgpu-frame-records on the compile still holds when the code is generated
// at the link.
// REQUIRES: hip-sdk

// RUN: %clangxx -x hip --offload-arch=gfx942 -O2 -fgpu-rdc -mllvm -amdgpu-frame-records -c %s -o %t.o
// RUN: %clangxx --offload-arch=gfx942 -O2 -fgpu-rdc --hip-link %t.o -o %t.exe
// RUN: llvm-objdump --offloading %t.exe
// RUN: llvm-amdgpu-run %t.exe.*gfx942 --kernel=depth --arg=inout:i32:1 | FileCheck %s

// CHECK: {{^}}103{{$}}

#include <amdgpu_backtrace.h>
#include <hip/hip_runtime.h>

__device__ __attribute__((noinline)) int inner() {
  void *pcs[8];
  return __amdgpu_backtrace(pcs, 8);
}
__device__ __attribute__((noinline)) int outer(int factor) { return inner() * factor; }

extern "C" __global__ void depth(int *value) { *value = outer(*value) + 100; }

int main() {}
