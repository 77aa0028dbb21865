; A variable that takes a copy of EXEC in a loop does not become EXEC itself.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; The variable is 1000 in the first round, and the mask of both lanes after it.
; KERNEL: k --block=2 --arg=out:u32:2 --arg=u32:1
; CHECK: k: 1000 1000
; KERNEL: k --block=2 --arg=out:u32:2 --arg=u32:2
; CHECK: k: 3 3
define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %rounds) {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  %active = call i32 @llvm.amdgcn.ballot.i32(i1 true)
  br label %loop

loop:
  %variable = phi i32 [ 1000, %entry ], [ %active, %loop ]
  %round = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %round, 1
  %done = icmp eq i32 %next, %rounds
  br i1 %done, label %exit, label %loop

exit:
  store i32 %variable, ptr addrspace(1) %own
  ret void
}
