; A kernel that needs clusters is refused.

; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 -filetype=obj %s -o %t.o && ld.lld -shared %t.o -o %t
; RUN: not llvm-amdgpu-run %t --kernel=k --grid=4 --arg=inout:u32:0,0,0,0,0,0,0,0 2>&1 | FileCheck %s


; CHECK: error: kernel 'k' needs clusters, which are not supported
define amdgpu_kernel void @k(ptr addrspace(1) %p) "amdgpu-cluster-dims"="2,1,1" {
  %id = call i32 @llvm.amdgcn.workgroup.id.x()
  %at = getelementptr i32, ptr addrspace(1) %p, i32 %id
  store i32 1, ptr addrspace(1) %at
  ret void
}

!llvm.module.flags = !{!0}
!0 = !{i32 1, !"amdhsa_code_object_version", i32 600}
