; Integer buffer atomics work on the bits of a pointer.

; RUN: llc -global-isel=0 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -global-isel=1 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -verify-machineinstrs < %s | FileCheck %s

; CHECK-LABEL: {{^}}swap_pointer:
; CHECK: buffer_atomic_swap_x2 v[0:1],
define ptr addrspace(1) @swap_pointer(ptr addrspace(1) %x, ptr addrspace(8) inreg %buffer) {
  %r = call ptr addrspace(1) @llvm.amdgcn.raw.ptr.buffer.atomic.swap(ptr addrspace(1) %x, ptr addrspace(8) %buffer, i32 0, i32 0, i32 0)
  ret ptr addrspace(1) %r
}
