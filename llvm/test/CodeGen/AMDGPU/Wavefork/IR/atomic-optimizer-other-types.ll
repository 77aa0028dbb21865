; The atomic optimizer leaves alone a buffer atomic whose value is no integer.

; RUN: llc -global-isel=0 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -global-isel=1 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -verify-machineinstrs < %s | FileCheck %s

; CHECK-LABEL: {{^}}or_uniform_pointer:
; CHECK-NOT: v_mbcnt
; CHECK: buffer_atomic_or v0,
define ptr addrspace(3) @or_uniform_pointer(ptr addrspace(8) inreg %buffer, ptr addrspace(3) inreg %x) {
  %r = call ptr addrspace(3) @llvm.amdgcn.raw.ptr.buffer.atomic.or(ptr addrspace(3) %x, ptr addrspace(8) %buffer, i32 0, i32 0, i32 0)
  ret ptr addrspace(3) %r
}
