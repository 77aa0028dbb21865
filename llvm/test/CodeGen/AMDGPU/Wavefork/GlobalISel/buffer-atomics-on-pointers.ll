; A buffer atomic works on the bits of a pointer of either size.

; RUN: llc -global-isel -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -verify-machineinstrs < %s | FileCheck %s

; CHECK-LABEL: narrow:
; CHECK: buffer_atomic_swap_b32 v0, off, s[0:3], 0 glc
define ptr addrspace(3) @narrow(ptr addrspace(3) %x, ptr addrspace(8) inreg %buffer) {
  %r = call ptr addrspace(3) @llvm.amdgcn.raw.ptr.buffer.atomic.swap(ptr addrspace(3) %x, ptr addrspace(8) %buffer, i32 0, i32 0, i32 0)
  ret ptr addrspace(3) %r
}

; CHECK-LABEL: wide:
; CHECK: buffer_atomic_swap_b64 v[0:1], off, s[0:3], 0 glc
define ptr @wide(ptr %x, ptr addrspace(8) inreg %buffer) {
  %r = call ptr @llvm.amdgcn.raw.ptr.buffer.atomic.swap(ptr %x, ptr addrspace(8) %buffer, i32 0, i32 0, i32 0)
  ret ptr %r
}
