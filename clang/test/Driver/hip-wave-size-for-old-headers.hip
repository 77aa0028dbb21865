// The headers of HIP 5 and 6 get the macro for the wave size, unless the user
// defines it.

// DEFINE: %{compile} = %clang -fsyntax-only -Werror -nogpulib -nohipwrapperinc --offload-device-only \
// DEFINE:   --rocm-path=%S/Inputs/rocm --hip-version=6.4.0 %s
// RUN: %{compile} --offload-arch=gfx942 -DWANTED=64
// RUN: %{compile} --offload-arch=gfx1100 -DWANTED=32
// RUN: %{compile} --offload-arch=gfx1100 -mwavefrontsize64 -DWANTED=64
// RUN: %{compile} --offload-arch=gfx1100 -D__AMDGCN_WAVEFRONT_SIZE=16 -DWANTED=16

static_assert(__AMDGCN_WAVEFRONT_SIZE == WANTED);
#if __AMDGCN_WAVEFRONT_SIZE != WANTED
#error the preprocessor sees another size
#endif
