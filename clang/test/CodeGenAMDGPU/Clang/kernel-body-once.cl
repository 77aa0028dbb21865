// A kernel's body is compiled once, unless another source may call the kernel.

// RUN: rm -rf %t && split-file %s %t
// DEFINE: %{compile} = %clang --target=amdgcn-amd-amdhsa -mcpu=gfx942 -nogpulib -O2
// RUN: %{compile} -S %t/set.cl -o - | FileCheck %s --check-prefix=ONCE
// RUN: %{compile} -S %t/set.cl -o - -mllvm -export-opencl-kernel-bodies | FileCheck %s --check-prefix=TWICE
// RUN: %{compile} -S %t/set.cl -o - -include %t/set.h | FileCheck %s --check-prefix=TWICE
// RUN: %{compile} -S %t/set.cl -o - -emit-llvm | FileCheck %s --check-prefix=IR
// ONCE-NOT: __clang_ocl_kern_imp_set
// ONCE: {{^}}set:
// ONCE-NOT: __clang_ocl_kern_imp_set
// TWICE: .globl __clang_ocl_kern_imp_set
// IR: define protected void @__clang_ocl_kern_imp_set

// RUN: %{compile} %t/set.cl %t/caller.cl -o %t/both
// RUN: llvm-amdgpu-run %t/both --kernel=caller --arg=out:u32:2 | FileCheck %s --check-prefix=CALLED
// RUN: cat %t/set.cl %t/caller.cl > %t/one.cl
// RUN: %{compile} -O0 -I%t %t/one.cl -o %t/one
// RUN: llvm-amdgpu-run %t/one --kernel=caller --arg=out:u32:2 | FileCheck %s --check-prefix=CALLED
// CALLED: {{^[0-9]+}} 7{{$}}

//--- set.h
kernel void set(global int *p);

//--- set.cl
kernel void set(global int *p) { *p = 7; }

//--- caller.cl
#include "set.h"
kernel void caller(global int *p) { set(p + 1); }
