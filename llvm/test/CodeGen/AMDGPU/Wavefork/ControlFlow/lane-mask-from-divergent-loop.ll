; A lane mask from a divergent loop does not stand in for one after the loop,
; where more lanes are active.
; RUN: %run_everywhere %s | FileCheck %s

@sink = internal addrspace(3) global i64 poison

; The dynamic index in the loop is compared with 1, as it is after the loop.
; KERNEL: compare --block=4 --arg=inout:u32:1,1,1,1
; CHECK: compare: 5 5 5 5
define amdgpu_kernel void @compare(ptr addrspace(1) %out) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr i32, ptr addrspace(1) %out, i32 %id
  %index = load i32, ptr addrspace(1) %p
  br label %loop

loop:
  %round = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %round, 1
  %v = load volatile <2 x i32>, ptr addrspace(3) @sink
  %element = extractelement <2 x i32> %v, i32 %index
  store volatile i32 %element, ptr addrspace(3) @sink
  %again = icmp ult i32 %round, %id
  br i1 %again, label %loop, label %exit

exit:
  %some = icmp ult i32 %id, 9
  br i1 %some, label %then, label %join

then:
  store volatile i32 1, ptr addrspace(3) @sink
  %one = icmp eq i32 %index, 1
  br label %join

join:
  %flag = phi i1 [ %one, %then ], [ false, %exit ]
  %r = select i1 %flag, i32 5, i32 6
  store i32 %r, ptr addrspace(1) %p
  ret void
}
