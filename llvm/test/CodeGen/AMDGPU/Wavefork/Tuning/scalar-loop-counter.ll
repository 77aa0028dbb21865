; A loop's counter stays in an SGPR, unless it depends on a lane's own values.

; RUN: llc -global-isel=0 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -global-isel=1 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -verify-machineinstrs < %s | FileCheck %s
; RUN: %run_everywhere %s | FileCheck --match-full-lines --check-prefix=EXEC %s

; KERNEL: counter --block=2 --arg=inout:u32:1,2 --arg=u32:4
; EXEC: counter: 99 180
; CHECK-LABEL: counter:
; CHECK: Inner Loop Header
; CHECK: s_add_i32 [[I:s[0-9]+]], [[I]], 1
; CHECK: s_cmp_{{.*}} [[I]]
; CHECK-NEXT: s_cbranch_scc
define amdgpu_kernel void @counter(ptr addrspace(1) %data, i32 %n) {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr i32, ptr addrspace(1) %data, i32 %lane
  %start = load i32, ptr addrspace(1) %at
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %x = phi i32 [ %start, %entry ], [ %y, %loop ]
  %tripled = mul i32 %x, 3
  %y = add i32 %tripled, %i
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %exit

exit:
  store i32 %y, ptr addrspace(1) %at
  ret void
}

; Each lane takes the counter of its last round out of the loop.
; KERNEL: divergent_exit --block=4 --arg=inout:u32:7,0,3,4
; EXEC: divergent_exit: 108 100 104 104
define amdgpu_kernel void @divergent_exit(ptr addrspace(1) %data) {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr i32, ptr addrspace(1) %data, i32 %lane
  %limit = load i32, ptr addrspace(1) %at
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 2
  %done = icmp uge i32 %i, %limit
  br i1 %done, label %exit, label %loop

exit:
  %result = add i32 %i, 100
  store i32 %result, ptr addrspace(1) %at
  ret void
}

; The step is made of constants, but a divergent branch chooses between them.
; KERNEL: divergent_step --block=4 --arg=inout:u32:0,1,2,3 --arg=u32:3
; EXEC: divergent_step: 3 7 11 15
define amdgpu_kernel void @divergent_step(ptr addrspace(1) %data, i32 %n) {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr i32, ptr addrspace(1) %data, i32 %lane
  %limit = load i32, ptr addrspace(1) %at
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %sum = phi i32 [ 0, %entry ], [ %new, %latch ]
  %early = icmp ult i32 %i, %limit
  br i1 %early, label %large, label %latch

large:
  store volatile i32 0, ptr addrspace(1) %at
  br label %latch

latch:
  %step = phi i32 [ 5, %large ], [ 1, %loop ]
  %new = add i32 %sum, %step
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %exit

exit:
  store i32 %new, ptr addrspace(1) %at
  ret void
}

; The atomic optimizer's loop over the active lanes is all scalar.
; KERNEL: sum_of_lanes --block=4 --arg=inout:u32:100
; EXEC: sum_of_lanes: 106
; CHECK-LABEL: sum_of_lanes:
; CHECK: s_ctz_i32_b{{32|64}}
; CHECK-NOT: v_readfirstlane_b32
; CHECK: s_cbranch_scc
define amdgpu_kernel void @sum_of_lanes(ptr addrspace(1) %sum) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  atomicrmw add ptr addrspace(1) %sum, i32 %lane syncscope("agent") monotonic
  ret void
}
