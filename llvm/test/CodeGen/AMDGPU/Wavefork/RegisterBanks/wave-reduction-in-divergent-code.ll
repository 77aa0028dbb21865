; A reduction's result is in an SGPR, so lanes that skipped it, or that left its
; loop early, need a copy of their own.
;
; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: after_branch --block=4 --arg=out:u32:4
; CHECK: after_branch: 100 4 100 4
define amdgpu_kernel void @after_branch(ptr addrspace(1) %out) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %odd = trunc i32 %id to i1
  br i1 %odd, label %reduce, label %join

reduce:
  %sum = call i32 @llvm.amdgcn.wave.reduce.add.i32(i32 %id, i32 0)
  br label %join

join:
  %result = phi i32 [ %sum, %reduce ], [ 100, %entry ]
  %place = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %result, ptr addrspace(1) %place
  ret void
}

; KERNEL: after_loop --block=4 --arg=out:u32:4
; CHECK: after_loop: 6 7 7 6
define amdgpu_kernel void @after_loop(ptr addrspace(1) %out) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  br label %loop

loop:
  %round = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = call i32 @llvm.amdgcn.wave.reduce.add.i32(i32 %id, i32 0)
  %next = add i32 %round, 1
  %done = icmp eq i32 %round, %id
  br i1 %done, label %exit, label %loop

exit:
  %result = add i32 %sum, %id
  %place = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %result, ptr addrspace(1) %place
  ret void
}
