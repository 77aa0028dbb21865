; The arguments that are needed behind a kernel's first test share its wait.

; RUN: llc -global-isel=0 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -global-isel=1 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -verify-machineinstrs < %s | FileCheck %s
; RUN: %run_everywhere %s | FileCheck --match-full-lines --check-prefix=EXEC %s

; CHECK-LABEL: {{^}}scale:
; CHECK: s_load_
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK-NOT: s_load_
; CHECK: s_endpgm
; KERNEL: scale --block=4 --arg=u32:3 --arg=u32:10 --arg=inout:i32:1,2,3,4
; EXEC: scale: 10 20 30 4
define amdgpu_kernel void @scale(i32 %n, i32 %factor, ptr addrspace(1) %data) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %inside = icmp ult i32 %lane, %n
  br i1 %inside, label %body, label %end

body:
  %at = getelementptr i32, ptr addrspace(1) %data, i32 %lane
  %old = load i32, ptr addrspace(1) %at
  %new = mul i32 %old, %factor
  store i32 %new, ptr addrspace(1) %at
  br label %end

end:
  ret void
}

; An argument takes no SGPRs during a loop that does not need it.
; CHECK-LABEL: {{^}}after_loop:
; CHECK: s_cbranch_scc
; CHECK: s_load_
define amdgpu_kernel void @after_loop(i32 %n, [64 x i8], ptr addrspace(1) %out) {
entry:
  br label %loop

loop:
  %i = phi i32 [ %n, %entry ], [ %next, %loop ]
  %next = lshr i32 %i, 1
  %again = icmp ugt i32 %next, 5
  br i1 %again, label %loop, label %end

end:
  store i32 %next, ptr addrspace(1) %out
  ret void
}
