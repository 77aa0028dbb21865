// The library that defines __oclc_daz_opt, which older device libraries read,
// follows the flags.

// DEFINE: %{driver} = %clang -### --target=x86_64-linux-gnu --offload-arch=gfx900 -nogpuinc \
// DEFINE:   --rocm-path=%S/../../Driver/Inputs/rocm %s
// RUN: %{driver} 2>&1 | FileCheck %s -DSTATE=off
// RUN: %{driver} -fgpu-flush-denormals-to-zero 2>&1 | FileCheck %s -DSTATE=on

// CHECK: "-mlink-builtin-bitcode" "{{[^"]*}}oclc_daz_opt_[[STATE]].bc"
