// Macros that HIP 5 and its clang had, and that programs still test.

#ifndef HIP_WAVEFORK_MACROS_H
#define HIP_WAVEFORK_MACROS_H

// The builtin exists exactly when compiling for wave32; the host sees 64.
#if defined(__HIP__) && !defined(__SPIRV__) && !defined(__AMDGCN_WAVEFRONT_SIZE)
#if __has_builtin(__builtin_amdgcn_ballot_w32)
#define __AMDGCN_WAVEFRONT_SIZE 32
#else
#define __AMDGCN_WAVEFRONT_SIZE 64
#endif
#endif

#if defined(__AMDGCN_WAVEFRONT_SIZE) && !defined(__AMDGCN_WAVEFRONT_SIZE__)
#define __AMDGCN_WAVEFRONT_SIZE__ __AMDGCN_WAVEFRONT_SIZE
#endif

// The former name of the AMD platform.
#if defined(__HIP__) && !defined(__HIP_PLATFORM_HCC__)
#define __HIP_PLATFORM_HCC__
#endif

#if defined(__HIP_PLATFORM_HCC__) && !defined(__HIP_PLATFORM_AMD__)
#define __HIP_PLATFORM_AMD__
#endif

#endif // HIP_WAVEFORK_MACROS_H
