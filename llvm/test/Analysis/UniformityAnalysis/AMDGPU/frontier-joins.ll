; RUN: opt -mtriple=amdgcn-- -passes='print<uniformity>' -disable-output %s 2>&1 | FileCheck %s

; Labels skip the blocks that a block dominates, but not the exits of a cycle.

; CHECK-LABEL: for function 'nested'
; CHECK: {{^ *}}%inner = phi
; CHECK: DIVERGENT: %outer = phi
define amdgpu_kernel void @nested(i1 %uniform) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %divergent = icmp eq i32 %id, 0
  br i1 %divergent, label %if, label %end
if:
  br i1 %uniform, label %then, label %join
then:
  br label %join
join:
  %inner = phi i32 [ 0, %if ], [ 1, %then ]
  br label %end
end:
  %outer = phi i32 [ 2, %entry ], [ %inner, %join ]
  ret void
}

; One arm dominates the exit, whose own branch is uniform. Threads still leave
; in different iterations.
; CHECK-LABEL: for function 'dominated_exit'
; CHECK: {{^ *}}%count = phi
; CHECK: DIVERGENT: %result = add
define amdgpu_kernel void @dominated_exit(i1 %uniform) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  br label %header
header:
  %count = phi i32 [ 0, %entry ], [ %next, %latch ]
  br label %branch
branch:
  %divergent = icmp eq i32 %id, %count
  br i1 %divergent, label %arm, label %latch
arm:
  br i1 %uniform, label %exit, label %latch
latch:
  %next = add i32 %count, 1
  br label %header
exit:
  %result = add i32 %count, 1
  ret void
}
