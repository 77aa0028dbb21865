// __amdgpu_backtrace lists the active calls in C, OpenCL and HIP.

// REQUIRES: amdgpu-registered-target

// DEFINE: %{flags} =
// DEFINE: %{run} = \
// DEFINE:   %clang_cc1 -triple amdgcn-amd-amdhsa -fvisibility=protected -Wall -Wextra -Werror \
// DEFINE:     %{flags} -emit-obj %s -o %t.o && ld.lld -shared %t.o -o %t.hsaco && \
// DEFINE:   llvm-amdgpu-run %t.hsaco --kernel=k --arg=out:u32:4

// REDEFINE: %{flags} = -mllvm -amdgpu-frame-records -x c -target-cpu gfx900 -O0
// RUN: %{run} | FileCheck %s
// REDEFINE: %{flags} = -mllvm -amdgpu-frame-records -x c -target-cpu gfx1250 -O2
// RUN: %{run} | FileCheck %s
// REDEFINE: %{flags} = -mllvm -amdgpu-frame-records -x cl -cl-std=CL1.2 -target-cpu gfx1030 -O2
// RUN: %{run} | FileCheck %s
// REDEFINE: %{flags} = -mllvm -amdgpu-frame-records -x cl -cl-std=CL2.0 -target-cpu gfx1201 -O1
// RUN: %{run} | FileCheck %s
// REDEFINE: %{flags} = -mllvm -amdgpu-frame-records -x hip -fcuda-is-device -target-cpu gfx942 -O3
// RUN: %{run} | FileCheck %s
// REDEFINE: %{flags} = -mllvm -amdgpu-frame-records -x hip -fcuda-is-device -target-cpu gfx1100 -O2 -mllvm -global-isel
// RUN: %{run} | FileCheck %s

// The whole chain has three calls, `max` cuts it short, and the second address
// is the one that `inner` returns to.
// CHECK: 3 2 0 1

// REDEFINE: %{flags} = -x c -target-cpu gfx942 -O2
// RUN: %{run} | FileCheck --check-prefix=NO-RECORDS %s
// NO-RECORDS: 1 1 0 0

// RUN: %clang_cc1 -triple x86_64 -aux-triple amdgcn-amd-amdhsa -x hip -Wall -Werror -DHOST -fsyntax-only %s

// HIP's headers, which the driver includes first, define this.
#define __device__ __attribute__((device))

#include <amdgpu_backtrace.h>

#if defined(__HIP__)
#define KERNEL extern "C" __attribute__((global))
#define FUNCTION static __attribute__((device, noinline, not_tail_called))
#define GLOBAL
#elif defined(__OPENCL_C_VERSION__)
#define KERNEL __kernel
#define FUNCTION static __attribute__((noinline, not_tail_called))
#define GLOBAL __global
#else
#define KERNEL __attribute__((device_kernel))
#define FUNCTION static __attribute__((noinline, not_tail_called))
#define GLOBAL
#endif

FUNCTION void inner(GLOBAL int *out) {
  void *pcs[8];
  pcs[1] = 0;
  out[0] = __amdgpu_backtrace(pcs, 8);
  out[1] = __amdgpu_backtrace(pcs, 2);
  out[2] = __amdgpu_backtrace(pcs, 0);
  out[3] = (unsigned)(unsigned long)pcs[1] ==
           (unsigned)(unsigned long)__builtin_return_address(0);
}

FUNCTION void outer(GLOBAL int *out) { inner(out); }

#ifndef HOST
KERNEL void k(GLOBAL int *out) { outer(out); }
#else
__attribute__((device)) void use(int *out) { outer(out); }
#endif
