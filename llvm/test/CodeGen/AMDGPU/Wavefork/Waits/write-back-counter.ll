; A release must not store its flag until the write-back of L2 has ended, even
; if nothing else is pending.

; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a %s -o - | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 %s -o - | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 %s -o - | FileCheck %s
; RUN: llc -global-isel -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a %s -o - | FileCheck %s
; RUN: llc -global-isel -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 %s -o - | FileCheck %s
; RUN: llc -global-isel -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 %s -o - | FileCheck %s

; CHECK: buffer_wbl2
; CHECK-NOT: global_store
; CHECK: vmcnt(0)
; CHECK: global_store

define amdgpu_kernel void @k(ptr addrspace(1) %data, ptr addrspace(1) %flag, ptr addrspace(1) %in) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr i32, ptr addrspace(1) %data, i32 %id
  store i32 7, ptr addrspace(1) %p
  %q = getelementptr i32, ptr addrspace(1) %in, i32 %id
  %t = load i32, ptr addrspace(1) %q
  %f = getelementptr i32, ptr addrspace(1) %flag, i32 %t
  store atomic i32 1, ptr addrspace(1) %f release, align 4
  ret void
}
