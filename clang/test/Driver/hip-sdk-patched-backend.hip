// A HIP program's device code comes from the patched backend, both when clang
// generates it and when lld does.
// REQUIRES: hip-sdk

// DEFINE: %{gpus} = --offload-arch=gfx942 --offload-arch=gfx1100
// DEFINE: %{check-program} = \
// DEFINE:   llvm-objcopy --dump-section=.hip_fatbin=%t.bundle %t /dev/null && \
// DEFINE:   clang-offload-bundler --unbundle --type=o --input=%t.bundle \
// DEFINE:     --targets=hipv4-amdgcn-amd-amdhsa--gfx942 --output=%t.gfx942 \
// DEFINE:     --targets=hipv4-amdgcn-amd-amdhsa--gfx1100 --output=%t.gfx1100 && \
// DEFINE:   llvm-objdump -d %t.gfx942 | FileCheck %s && \
// DEFINE:   llvm-objdump -d %t.gfx1100 | FileCheck %s

// RUN: %clangxx -O1 %{gpus} %s -o %t
// RUN: %{check-program}

// RUN: %clangxx -O1 %{gpus} -fgpu-rdc -c %s -o %t.o
// RUN: %clangxx -O1 %{gpus} -fgpu-rdc --hip-link %t.o -o %t
// RUN: %{check-program}

// Stock LLVM accepts a read of this register, which gfx942 does not have.
// RUN: not %clangxx --offload-arch=gfx942 -DPOPS %s -o %t 2>&1 \
// RUN:   | FileCheck %s --check-prefix=CLANG
// RUN: %clangxx --offload-arch=gfx942 -DPOPS -fgpu-rdc -c %s -o %t.o
// RUN: not %clangxx --offload-arch=gfx942 -fgpu-rdc --hip-link %t.o -o %t 2>&1 \
// RUN:   | FileCheck %s --check-prefix=LLD

// CLANG: error: llvm.amdgcn.pops.exiting.wave.id is not supported on gfx942
// LLD:   lld: error: {{.*}}in function kernel {{.*}}llvm.amdgcn.pops.exiting.wave.id is not supported on gfx942

#include <hip/hip_runtime.h>

#ifdef POPS
__device__ int value() __asm("llvm.amdgcn.pops.exiting.wave.id");
#else
// The stock backend crashes on a frame address. Ours returns the frame pointer.
// CHECK-LABEL: <value>:
// CHECK:       s_mov_b32 s33, s32
// CHECK:       s_cselect_b32 [[FRAME:s[0-9]+]], s33, 0
// CHECK:       v_mov_b32_e32 v0, [[FRAME]]
// CHECK:       s_setpc_b64
extern "C" __device__ __noinline__ int value() {
  return reinterpret_cast<uintptr_t>(__builtin_frame_address(0));
}
#endif

extern "C" __global__ void kernel(int *Out) { *Out = value(); }

int main() { kernel<<<1, 1>>>(nullptr); }
