; A load into LDS can overtake an earlier LDS read, so a fence between them
; must drain the read, also at wavefront scope.

; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 %s -o - | FileCheck %s
; RUN: llc -global-isel -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 %s -o - | FileCheck %s

; CHECK: ds_read_b32
; CHECK-NOT: global_load_lds
; CHECK: lgkmcnt(0)
; CHECK: global_load_lds

define i32 @f(ptr addrspace(1) %g, i32 %id, ptr addrspace(3) inreg %tile) {
  %p = getelementptr i32, ptr addrspace(3) %tile, i32 %id
  %old = load i32, ptr addrspace(3) %p
  fence syncscope("wavefront") acq_rel
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %g, ptr addrspace(3) %tile, i32 4, i32 0, i32 0)
  ret i32 %old
}
