; Without an OS in the triple, preloaded arguments start after a 36-byte header.
; GlobalISel does not preload.

; RUN: llc -mtriple=amdgcn-- -mcpu=gfx942 -global-isel=0 %s -o - | FileCheck %s
; RUN: llc -mtriple=amdgcn-- -mcpu=gfx942 -global-isel=1 %s -o - | FileCheck %s

; CHECK-DAG: s_load_dwordx2 {{.*}}, 0x24
; CHECK-DAG: s_load_dword {{.*}}, 0x2c
define amdgpu_kernel void @store(ptr addrspace(1) inreg %p, i32 inreg %x) {
  store i32 %x, ptr addrspace(1) %p
  ret void
}
