// The headers of the chosen ROCm win over a HIP in the system's folders.

// RUN: rm -rf %t && split-file %s %t
// RUN: %clang --target=x86_64-linux-gnu --sysroot=%t/root --rocm-path=%t/rocm -nogpulib -nohipwrapperinc \
// RUN:   --offload-arch=gfx942 --offload-host-only -E %t/main.hip | FileCheck %s

// CHECK: int from_rocm;

//--- main.hip
#include <hip/hip_version.h>
//--- root/usr/include/hip/hip_version.h
int from_system;
//--- rocm/include/hip/hip_version.h
int from_rocm;
