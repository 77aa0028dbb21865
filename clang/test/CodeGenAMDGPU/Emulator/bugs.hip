// Each bug stops its kernel, is named with its source line, and gives the host
// an error. The program's exit status is then not 0, although main returns 0.

// RUN: hipcc --offload-arch=gfx942 --offload-arch=gfx1201 -O1 -g %s -o %t
// RUN: not hip-emulate %t bounds 2>&1 | FileCheck %s --check-prefix=BOUNDS
// RUN: not hip-emulate %t freed 2>&1 | FileCheck %s --check-prefix=FREED
// RUN: not hip-emulate --check-races %t race 2>&1 | FileCheck %s --check-prefix=RACE
// RUN: not hip-emulate --check-races --gpu gfx942 %t unfinished 2>&1 | FileCheck %s --check-prefix=UNFINISHED
// RUN: not hip-emulate %t stuck 2>&1 | FileCheck %s --check-prefix=STUCK
// RUN: hip-emulate --check-races %t clean 2>&1 | FileCheck %s --check-prefix=CLEAN
// RUN: hip-emulate --check-races --gpu=gfx942 %t clean 2>&1 | FileCheck %s --check-prefix=CLEAN
// RUN: hip-emulate --gpu=gfx950 %t clean 2>&1 | FileCheck %s --check-prefix=OTHER
// RUN: hip-emulate %t missing 2>&1 | FileCheck %s --check-prefix=MISSING
// RUN: not hip-emulate --gpu=sm_80 %t 2>&1 | FileCheck %s --check-prefix=NAME

// CLEAN: {{^}}hipSuccess
// OTHER: hipErrorNoBinaryForGpu: there is no code for gfx950, only for gfx1201, gfx942
// MISSING: hip-emulate: hipErrorNotSupported: hipIpcGetMemHandle is not emulated
// NAME: error: cannot emulate 'sm_80'

#include <hip/hip_cooperative_groups.h>
#include <hip/hip_runtime.h>
#include <string>

#ifdef __GFX12__
#define BARRIER ""
#else
#define BARRIER "s_barrier"
#endif

// BOUNDS:      error: out-of-bounds write of 4 bytes at offset 800 of allocation 1 from hipMalloc (800 bytes)
// BOUNDS-NEXT:   in kernel fill(int*)
// BOUNDS-NEXT:   by work-item 72,0,0 of group 1,0,0
// BOUNDS-NEXT:   at {{.*}}bugs.hip:[[#@LINE+4]]
// BOUNDS:      hipErrorIllegalAddress
// FREED:       error: use after free: write of 4 bytes at offset 0 of allocation 1
__global__ void fill(int *p) {
  p[blockIdx.x * blockDim.x + threadIdx.x] = 1;
}

// RACE:      error: race at offset {{[0-9]+}} of LDS: {{.*}} with no barrier between
// RACE-DAG:    at {{.*}}bugs.hip:[[#@LINE+7]]
// RACE-DAG:    at {{.*}}bugs.hip:[[#@LINE+10]]
// RACE:      hipErrorLaunchFailure
// UNFINISHED: this read follows a write by work-item {{.*}} that was unfinished at the barrier
template <int Kind> __global__ void reverse(int *p) {
  __shared__ int tile[128];
  volatile int *shared = tile;
  shared[threadIdx.x] = threadIdx.x;
  if (Kind == 1)
    asm volatile("ds_write_b32 %0, %1\n" BARRIER ::"v"(4 * threadIdx.x), "v"(-1) : "memory");
  Kind == 2 ? __syncthreads() : void();
  p[threadIdx.x] = shared[127 - threadIdx.x];
}

// STUCK: error: deadlock: every wave waits for a barrier
// STUCK: hipErrorLaunchTimeOut
__global__ void desert() {
  if (blockIdx.x)
    cooperative_groups::this_grid().sync();
}

int main(int, char **argv) {
  std::string bug = argv[1];
  int *p;
  hipIpcMemHandle_t handle;
  (void)hipMalloc(&p, 200 * sizeof(int));
  if (bug == "freed")
    (void)hipFree(p);
  if (bug == "bounds" || bug == "freed")
    fill<<<2, 128>>>(p);
  if (bug == "race")
    reverse<0><<<1, 128>>>(p);
  if (bug == "unfinished")
    reverse<1><<<1, 128>>>(p);
  if (bug == "clean")
    reverse<2><<<1, 128>>>(p);
  if (bug == "stuck")
    (void)hipLaunchCooperativeKernel(desert, 3, 64, nullptr, 0, nullptr);
  if (bug == "missing")
    (void)hipIpcGetMemHandle(&handle, p);
  puts(hipGetErrorName(hipDeviceSynchronize()));
}
