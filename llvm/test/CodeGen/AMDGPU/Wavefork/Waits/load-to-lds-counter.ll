; A load straight into LDS counts in vmcnt only, so it is not a younger
; operation that lgkmcnt(1) may leave pending.

; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 %s -o - | FileCheck %s --implicit-check-not='lgkmcnt(1)'
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 %s -o - | FileCheck %s --implicit-check-not='lgkmcnt(1)'
; RUN: llc -global-isel -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 %s -o - | FileCheck %s --implicit-check-not='lgkmcnt(1)'
; RUN: llc -global-isel -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 %s -o - | FileCheck %s --implicit-check-not='lgkmcnt(1)'

; CHECK: ds_read_b32
; CHECK: lgkmcnt(0)
; CHECK: v_mul_lo_u32

define i32 @f(ptr addrspace(3) noalias %now, ptr addrspace(3) noalias inreg %next, ptr addrspace(1) %in) {
  %v = load i32, ptr addrspace(3) %now
  call void @llvm.amdgcn.sched.barrier(i32 0)
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %in, ptr addrspace(3) %next, i32 4, i32 0, i32 0)
  call void @llvm.amdgcn.sched.barrier(i32 0)
  %r = mul i32 %v, %v
  ret i32 %r
}
