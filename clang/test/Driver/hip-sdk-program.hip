// A program on the real HIP headers links with no flag but its GPUs, and holds
// a code object for each, with that GPU's wave size.
// REQUIRES: hip-sdk

// RUN: %clangxx -O1 -Werror --offload-arch=gfx942 --offload-arch=gfx1100 %s -o %t
// RUN: llvm-readelf --needed-libs %t | FileCheck %s --check-prefix=HOST
// RUN: llvm-objcopy --dump-section=.hip_fatbin=%t.bundle %t /dev/null
// RUN: clang-offload-bundler --unbundle --type=o --input=%t.bundle \
// RUN:   --targets=hipv4-amdgcn-amd-amdhsa--gfx942 --output=%t.gfx942 \
// RUN:   --targets=hipv4-amdgcn-amd-amdhsa--gfx1100 --output=%t.gfx1100
// RUN: llvm-objdump -d %t.gfx942 | FileCheck %s -DWAVE=64
// RUN: llvm-objdump -d %t.gfx1100 | FileCheck %s -DWAVE=32

// HOST: libamdhip64.so

// Runtimes older than ROCm 6.3 need an older code object version.
// RUN: %clangxx -O1 -Werror --offload-arch=gfx90a -mcode-object-version=5 \
// RUN:   --offload-device-only --no-gpu-bundle-output %s -o %t.v5
// RUN: llvm-readelf -h %t.v5 | FileCheck %s --check-prefix=V5
// RUN: llvm-readelf -h %t.gfx942 | FileCheck %s --check-prefix=V6

// V5: ABI Version: 3
// V6: ABI Version: 4

// RUN: %clangxx -O1 --offload-arch=gfx1100 -mwavefrontsize64 \
// RUN:   --offload-device-only --no-gpu-bundle-output %s -o %t.wide
// RUN: llvm-objdump -d %t.wide | FileCheck %s -DWAVE=64

#include <hip/hip_runtime.h>

// CHECK-LABEL: <wave_size>:
// CHECK:       v_{{(dual_)?}}mov_b32{{(_e32)?}} v{{[0-9]+}}, [[WAVE]]
// CHECK:       s_endpgm
extern "C" __global__ void wave_size(int *Out) { *Out = warpSize; }

// The library's cbrtf reads a constant that clang no longer links for it.
// CHECK-LABEL: <cube_root>:
// CHECK:       v_log_f32
// CHECK:       v_exp_f32
// CHECK:       s_endpgm
extern "C" __global__ void cube_root(float *X) {
  X[threadIdx.x] = cbrtf(X[threadIdx.x]);
}

int main() {
  wave_size<<<1, 1>>>(nullptr);
  return hipDeviceSynchronize();
}
