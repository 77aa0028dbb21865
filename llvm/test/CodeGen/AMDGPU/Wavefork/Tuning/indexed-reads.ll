; A read at a variable index does not compare the index with each position.

; RUN: llc -global-isel=0 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -global-isel=1 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -verify-machineinstrs < %s | FileCheck %s
; RUN: %run_everywhere %s | FileCheck --match-full-lines --check-prefix=EXEC %s

; CHECK-LABEL: {{^}}divergent:
; CHECK-COUNT-4: v_cmp_
; CHECK-NOT: v_cmp_
; CHECK: s_setpc_b64
define i32 @divergent(<11 x i32> %vector, i32 %index) {
  %element = extractelement <11 x i32> %vector, i32 %index
  ret i32 %element
}

; KERNEL: each --block=11 --arg=out:i32:11
; EXEC: each: 2 3 5 7 11 13 17 19 23 29 31
define amdgpu_kernel void @each(ptr addrspace(1) %out) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %prime = call i32 @divergent(<11 x i32> <i32 2, i32 3, i32 5, i32 7, i32 11, i32 13, i32 17, i32 19, i32 23, i32 29, i32 31>, i32 %lane)
  %at = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  store i32 %prime, ptr addrspace(1) %at
  ret void
}

; CHECK-LABEL: {{^}}uniform:
; CHECK-NOT: v_cndmask
; CHECK: v_movrels_b32
; CHECK-NOT: v_cndmask
; CHECK: s_endpgm
; KERNEL: uniform --block=2 --arg=inout:i32:1,2,3,4,5,6 --arg=u32:5
; EXEC: uniform: 12345 23456 3 4 5 6
define amdgpu_kernel void @uniform(ptr addrspace(1) %data, i32 %n) {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr i32, ptr addrspace(1) %data, i32 %lane
  %digits = load <5 x i32>, ptr addrspace(1) %at, align 4
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %number = phi i32 [ 0, %entry ], [ %longer, %loop ]
  %digit = extractelement <5 x i32> %digits, i32 %i
  %shifted = mul i32 %number, 10
  %longer = add i32 %shifted, %digit
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %n
  br i1 %again, label %loop, label %end

end:
  store i32 %longer, ptr addrspace(1) %at
  ret void
}
