; A vector that is computed from an indexed one may flow back into it.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: k --arg=inout:u32:3,5,1
; CHECK: k: 105 5 1
define amdgpu_kernel void @k(ptr addrspace(1) %data) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr i32, ptr addrspace(1) %data, i32 %lane
  %at1 = getelementptr i32, ptr addrspace(1) %at, i32 1
  %at2 = getelementptr i32, ptr addrspace(1) %at, i32 2
  %index = load i32, ptr addrspace(1) %at
  %x = load i32, ptr addrspace(1) %at1
  %flag = load i32, ptr addrspace(1) %at2
  %set = insertelement <13 x i32> zeroinitializer, i32 %x, i32 %index
  %sum = add <13 x i32> %set, splat (i32 100)
  %c = icmp ne i32 %flag, 0
  %either = select i1 %c, <13 x i32> %sum, <13 x i32> %set
  %r = extractelement <13 x i32> %either, i32 %index
  store i32 %r, ptr addrspace(1) %at
  ret void
}
