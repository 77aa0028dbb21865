//===-- amdgpu_backtrace.h - Call stacks in AMDGPU device code ------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef __AMDGPU_BACKTRACE_H
#define __AMDGPU_BACKTRACE_H

#if !defined(__AMDGCN__) && !defined(__HIP__)
#error "This file is for AMDGCN targets and HIP only"
#endif

#ifdef __HIP__
#define __AMDGPU_BACKTRACE_DEVICE __attribute__((device))
#else
#define __AMDGPU_BACKTRACE_DEVICE
#endif

#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wframe-address"
#pragma clang diagnostic ignored "-Wold-style-cast"

/// Store the return addresses of the calling lane's active calls in \a __pcs,
/// innermost first, and return their number, which is at most \a __max.
///
/// The first is in the function that calls this one. There are more only if the
/// code is compiled with `-mllvm -amdgpu-frame-records`. The list ends in the
/// kernel, or in the first function that has no frame record.
static __inline__ __AMDGPU_BACKTRACE_DEVICE
    __attribute__((__noinline__, __not_tail_called__, __unused__)) int
    __amdgpu_backtrace(void **__pcs, int __max) {
  int __count = 0;
#ifdef __AMDGCN__
  // The words of a frame record, as AMDGPUFrameRecord.h in LLVM lays it out.
  enum { __caller, __marker, __pc_low, __pc_high };
  typedef const volatile
      __attribute__((__address_space__(5))) unsigned *__record;

  if (__max <= 0)
    return 0;
  // In OpenCL 1.2, `void *` is a private pointer and keeps the low 32 bits.
  __pcs[__count++] = (void *)(unsigned long)__builtin_return_address(0);

  if (!__builtin_frame_address(1))
    return __count;

  __record __frame = (__record)__builtin_frame_address(1);
  while (__count < __max) {
    unsigned long __pc = __frame[__pc_high];
    __pcs[__count++] = (void *)(__pc << 32 | __frame[__pc_low]);

    unsigned __link = __frame[__caller];
    if (__link >= (unsigned)(unsigned long)__frame || __link % 16 != 0)
      break;
    __frame = (__record)(unsigned long)__link;
    if (__frame[__marker] != 0x7f8a3e5d)
      break;
  }
#else
  // The host side of a HIP compilation only has to see the function.
  (void)__pcs;
  (void)__max;
#endif
  return __count;
}

#pragma clang diagnostic pop
#undef __AMDGPU_BACKTRACE_DEVICE

#endif // __AMDGPU_BACKTRACE_H
