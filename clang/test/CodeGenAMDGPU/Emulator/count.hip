// The counts follow what ran: a loop's rounds, the launches, and a callee.

// RUN: hipcc --offload-arch=gfx942 -O2 %s -o %t
// RUN: hip-emulate --count %t 2>&1 | FileCheck %s

// On gfx942 a transcendental keeps the vector unit for 16 cycles. Two launches of
// three waves run 1000 each, and little else on that unit.
// CHECK: {{[0-9]+}} wave instructions (about 96{{[0-4][0-9][0-9]}} cycles) in rounds(int)

#include <hip/hip_runtime.h>

__device__ __noinline__ void spin(int count) {
  for (int left = __builtin_amdgcn_readfirstlane(count); left > 0; left -= 10)
    asm volatile(".rept 10\nv_rcp_f32 v1, v2\n.endr" ::: "v1", "v2");
}

__global__ void rounds(int count) { spin(count); }

int main() {
  for (int launch = 0; launch < 2; ++launch)
    rounds<<<3, 64>>>(1000);
  return hipDeviceSynchronize();
}
