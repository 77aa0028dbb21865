// Relocatable device code must be linked for a GPU that it was compiled for.

// REQUIRES: x86-registered-target
// DEFINE: %{clang} = %clang --target=x86_64-linux-gnu -fgpu-rdc -nogpulib
// DEFINE: %{link} = %{clang} --hip-link -no-hip-rt -r -o %t/linked.o
// RUN: rm -rf %t && mkdir %t
// RUN: %{clang} -nogpuinc --offload-arch=gfx942 -c %s -o %t/one.o
// RUN: llvm-ar rc %t/libone.a %t/one.o
// RUN: %{clang} -nogpuinc --offload-arch=gfx1100 -Danswer=other -c %s -o %t/other.o

// RUN: %{link} --offload-arch=gfx942 %t/one.o
// RUN: %{link} --offload-arch=gfx942:xnack+ %t/one.o
// RUN: not %{link} --offload-arch=gfx1100 %t/one.o 2>&1 | FileCheck -DFILE=one.o %s
// RUN: not %{link} --offload-arch=gfx1100 %t/other.o %t/libone.a 2>&1 | FileCheck -DFILE=libone.a %s
// CHECK: error: '{{.*}}[[FILE]]' has device code for gfx942, but the link is for gfx1100

// RUN: not %{link} --offload-arch=gfx942 --offload-arch=gfx1100 %t/one.o 2>&1 \
// RUN:   | FileCheck --check-prefix=EXTRA %s
// EXTRA: error: no input has device code for gfx1100

__attribute__((device)) int answer = 42;
