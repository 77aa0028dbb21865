// The interpreter takes programs and bundles, plain names, printf and assert.

// REQUIRES: hip-sdk
// RUN: %clangxx -x hip --offload-arch=gfx942 --offload-arch=gfx1100 -O2 %s -o %t
// RUN: llvm-amdgpu-run %t --kernel=twice --block=2 --arg=inout:i32:4,21 | FileCheck %s
// RUN: llvm-amdgpu-run %t --gpu=gfx942 --kernel=math::twice --block=2 --arg=inout:i32:4,21 | FileCheck %s
// CHECK:      got 4, [  four] 0.50 100%
// CHECK-NEXT: got 21, [ other] 0.50 100%
// CHECK-NEXT: {{^}}8 42{{$}}

// RUN: not llvm-amdgpu-run %t --kernel=twice --arg=inout:i32:0 2>%t.log
// BAD: {{[Aa]}}ssertion `values[0]' failed
// BAD: error: trap 2
// RUN: not llvm-amdgpu-run %t 2>>%t.log
// BAD: error: choose a kernel with --kernel:
// RUN: not llvm-amdgpu-run %t --kernel=either 2>>%t.log
// BAD: error: 'either' names several kernels:
// RUN: not llvm-amdgpu-run %t --gpu=gfx950 2>>%t.log
// BAD: has no code for gfx950, only for gfx1100, gfx942
// RUN: FileCheck %s --check-prefix=BAD --input-file=%t.log

#include <hip/hip_runtime.h>

namespace math {
__global__ void twice(int *values) {
  assert(values[0]);
  int value = values[threadIdx.x];
  printf("got %d, [%*s] %.2f 100%%\n", value, 6, value == 4 ? "four" : "other", 0.5);
  values[threadIdx.x] = 2 * value;
}
} // namespace math

__global__ void either(int) {}
__global__ void either(float) {}
int main() {}
