; A grid must keep to the limit in the metadata.

; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -filetype=obj %s -o %t.o && ld.lld -shared %t.o -o %t
; RUN: llvm-amdgpu-run %t --kernel=k --grid=2 --arg=out:u32:4
; RUN: not llvm-amdgpu-run %t --kernel=k --grid=4 --arg=out:u32:4 2>&1 | FileCheck %s


; CHECK: error: {{.*(grid|group)}}
define amdgpu_kernel void @k(ptr addrspace(1) %p) "amdgpu-max-num-workgroups"="2,1,1" {
  %id = call i32 @llvm.amdgcn.workgroup.id.x()
  %at = getelementptr i32, ptr addrspace(1) %p, i32 %id
  store i32 %id, ptr addrspace(1) %at
  ret void
}
