; Integer buffer atomics work on the bits of a pointer. GlobalISel has no
; patterns for that, and says so.

; RUN: llc -global-isel=0 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -verify-machineinstrs < %s | FileCheck %s
; RUN: not llc -global-isel=1 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -filetype=null %s 2>&1 | FileCheck --check-prefix=GISEL %s

; GISEL: error: {{.*}} in function swap_pointer {{.*}} cannot be selected for gfx942

; CHECK-LABEL: {{^}}swap_pointer:
; CHECK: buffer_atomic_swap_x2 v[0:1],
define ptr addrspace(1) @swap_pointer(ptr addrspace(1) %x, ptr addrspace(8) inreg %buffer) {
  %r = call ptr addrspace(1) @llvm.amdgcn.raw.ptr.buffer.atomic.swap(ptr addrspace(1) %x, ptr addrspace(8) %buffer, i32 0, i32 0, i32 0)
  ret ptr addrspace(1) %r
}
