; Lanes that leave a loop in different rounds each keep the uniform value of
; their own last round.

; RUN: %run_everywhere %s | FileCheck --match-full-lines --check-prefix=EXEC %s

; KERNEL: last_round --block=4 --arg=inout:u32:3,0,2,1
; EXEC: last_round: 30 0 20 10
define amdgpu_kernel void @last_round(ptr addrspace(1) %data) {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr i32, ptr addrspace(1) %data, i32 %lane
  %limit = load i32, ptr addrspace(1) %at
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %scalar = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %i)
  %next = add i32 %i, 1
  %done = icmp uge i32 %i, %limit
  br i1 %done, label %exit, label %loop

exit:
  %result = mul i32 %scalar, 10
  store i32 %result, ptr addrspace(1) %at
  ret void
}
