; The atomic optimizer leaves alone a buffer atomic whose value is no integer.

; RUN: llc -global-isel=0 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -verify-machineinstrs < %s | FileCheck %s
; RUN: not llc -global-isel=1 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -filetype=null %s 2>&1 | FileCheck --check-prefix=GISEL %s

; GISEL: error: {{.*}} in function or_uniform_pointer {{.*}} cannot be selected for gfx942

; CHECK-LABEL: {{^}}or_uniform_pointer:
; CHECK-NOT: v_mbcnt
; CHECK: buffer_atomic_or v0,
define ptr addrspace(3) @or_uniform_pointer(ptr addrspace(8) inreg %buffer, ptr addrspace(3) inreg %x) {
  %r = call ptr addrspace(3) @llvm.amdgcn.raw.ptr.buffer.atomic.or(ptr addrspace(3) %x, ptr addrspace(8) %buffer, i32 0, i32 0, i32 0)
  ret ptr addrspace(3) %r
}
