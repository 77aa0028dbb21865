// The HIP files beside clang are only a default: a ROCm that the user names
// replaces all of them, and compiles that want none get none.
// REQUIRES: hip-sdk

// RUN: rm -rf %t && mkdir -p %t/rocm/lib %t/rocm/share
// RUN: cp -r %llvmshlibdir/../include %llvmshlibdir/../amdgcn %t/rocm
// RUN: cp -r %llvmshlibdir/../share/hip %t/rocm/share
// RUN: cp %llvmshlibdir/libamdhip64.so %t/rocm/lib
// RUN: echo '#define USERS_ROCM' >> %t/rocm/include/hip/hip_runtime.h

// RUN: %clangxx --rocm-path=%t/rocm --offload-arch=gfx942 %s -o %t/program \
// RUN:   -v -Wl,--trace > %t/log 2>&1
// RUN: FileCheck %s --input-file=%t/log -DROCM=%t/rocm --check-prefixes=USER,LINK
// RUN: env ROCM_PATH=%t/rocm %clangxx -### --offload-arch=gfx942 %s 2>&1 \
// RUN:   | FileCheck %s -DROCM=%t/rocm --check-prefix=USER

// USER: [[ROCM]]/amdgcn/bitcode/ocml.bc
// USER: -L[[ROCM]]/lib
// LINK: [[ROCM]]/lib/libamdhip64.so

// Nothing is taken from the default to complete a ROCm that lacks it.
// RUN: mkdir %t/empty
// RUN: not %clangxx -### --rocm-path=%t/empty --offload-arch=gfx942 %s 2>&1 \
// RUN:   | FileCheck %s --check-prefix=EMPTY

// EMPTY: error: cannot find ROCm device library

// RUN: %clangxx -### -c -nogpuinc -nogpulib --offload-arch=gfx942 %s 2>&1 \
// RUN:   | FileCheck %s --check-prefix=NONE
// RUN: %clangxx -### -x c++ %s 2>&1 | FileCheck %s --check-prefix=NONE

// NONE:     "-cc1"
// NONE-NOT: {{-idirafter|amdgcn/bitcode|amdhip64}}

#include <hip/hip_runtime.h>

#ifndef USERS_ROCM
#error the header is not the user's
#endif

__global__ void kernel(float *X) { *X = sinf(*X); }

int main() { kernel<<<1, 1>>>(nullptr); }
