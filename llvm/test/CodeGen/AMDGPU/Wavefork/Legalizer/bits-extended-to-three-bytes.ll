; One bit is extended into each of three bytes, which leaves dead copies of a byte.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: overflow --arg=inout:u32:0x7fffffff,1
; CHECK: overflow: [[#0x7f010101]] 1
define amdgpu_kernel void @overflow(ptr addrspace(1) %data) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr <2 x i32>, ptr addrspace(1) %data, i32 %lane
  %pair = load <2 x i32>, ptr addrspace(1) %at
  %a = extractelement <2 x i32> %pair, i32 0
  %b = extractelement <2 x i32> %pair, i32 1
  %sum = call { i32, i1 } @llvm.sadd.with.overflow(i32 %a, i32 %b)
  %bit = extractvalue { i32, i1 } %sum, 1
  %one = insertelement <3 x i1> zeroinitializer, i1 %bit, i32 0
  %two = insertelement <3 x i1> %one, i1 %bit, i32 1
  %three = insertelement <3 x i1> %two, i1 %bit, i32 2
  %bytes = zext <3 x i1> %three to <3 x i8>
  store <3 x i8> %bytes, ptr addrspace(1) %at, align 8
  ret void
}
