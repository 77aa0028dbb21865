; An or of two elements of a vector is that vector only if they keep their places.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: swapped --arg=out:u32:2 --arg=in:u32:10,11,12,13
; CHECK: swapped: 11 10
define amdgpu_kernel void @swapped(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr <2 x i32>, ptr addrspace(1) %in, i32 %id
  %x = load <2 x i32>, ptr addrspace(1) %p
  %a = extractelement <2 x i32> %x, i32 1
  %b = extractelement <2 x i32> %x, i32 0
  %low = insertelement <2 x i32> zeroinitializer, i32 %a, i32 0
  %high = insertelement <2 x i32> zeroinitializer, i32 %b, i32 1
  %r = or <2 x i32> %low, %high
  store <2 x i32> %r, ptr addrspace(1) %out
  ret void
}

; KERNEL: of_four --arg=out:u32:2 --arg=in:u32:10,11,12,13
; CHECK: of_four: 13 11
define amdgpu_kernel void @of_four(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr <4 x i32>, ptr addrspace(1) %in, i32 %id
  %x = load <4 x i32>, ptr addrspace(1) %p
  %a = extractelement <4 x i32> %x, i32 3
  %b = extractelement <4 x i32> %x, i32 1
  %low = insertelement <2 x i32> zeroinitializer, i32 %a, i32 0
  %high = insertelement <2 x i32> zeroinitializer, i32 %b, i32 1
  %r = or <2 x i32> %low, %high
  store <2 x i32> %r, ptr addrspace(1) %out
  ret void
}
