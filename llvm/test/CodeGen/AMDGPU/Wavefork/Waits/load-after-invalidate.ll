; On gfx1250 a load can overtake global_inv, so an acquire must wait for the
; invalidate.

; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 %s -o - | FileCheck %s
; RUN: llc -global-isel -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 %s -o - | FileCheck %s

; CHECK: global_inv
; CHECK-NOT: global_load
; CHECK: s_wait_loadcnt{{(_dscnt)?}} 0x0
; CHECK: global_load

define amdgpu_kernel void @k(ptr addrspace(1) %flag, ptr addrspace(1) %data, ptr addrspace(1) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %f = load atomic i32, ptr addrspace(1) %flag syncscope("agent") acquire, align 4
  %p = getelementptr i32, ptr addrspace(1) %data, i32 %id
  %v = load i32, ptr addrspace(1) %p
  %s = add i32 %v, %f
  store i32 %s, ptr addrspace(1) %out
  ret void
}
