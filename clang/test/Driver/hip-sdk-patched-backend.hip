// A HIP program's device code comes from the patched backend, both when clang
// generates it and when lld does.
// REQUIRES: hip-sdk

// Stock LLVM accepts this read of a register that gfx942 does not have.
// RUN: not %clangxx --offload-arch=gfx942 --offload-arch=gfx1030 %s -o %t 2>&1 \
// RUN:   | FileCheck %s --check-prefix=CLANG
// RUN: %clangxx -fgpu-rdc -c --offload-arch=gfx942 %s -o %t.o
// RUN: not %clangxx -fgpu-rdc --hip-link --offload-arch=gfx942 %t.o -o %t 2>&1 \
// RUN:   | FileCheck %s --check-prefix=LLD

// CLANG: error: llvm.amdgcn.pops.exiting.wave.id is not supported on gfx942
// LLD:   lld: error: {{.*}}in function pops {{.*}}llvm.amdgcn.pops.exiting.wave.id is not supported on gfx942

#include <hip/hip_runtime.h>

__device__ int exitingWave() __asm("llvm.amdgcn.pops.exiting.wave.id");

extern "C" __global__ void pops(int *Out) { *Out = exitingWave(); }

int main() { pops<<<1, 1>>>(nullptr); }
