; A value that leaves a divergent loop has a uniform counter as its low word.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: k --block=4 --arg=out:u32:4 --arg=in:u32:1,2,4,8 --arg=in:u64:0,0,0,0 --arg=u32:10
; CHECK: k: 10 40 120 320

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %rounds, ptr addrspace(1) %log, i32 %step) {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr i32, ptr addrspace(1) %rounds, i32 %lane
  %n = load i32, ptr addrspace(1) %at
  %slot = getelementptr i64, ptr addrspace(1) %log, i32 %lane
  br label %loop

loop:
  %same = phi i32 [ 10, %entry ], [ %same.next, %loop ]
  %left = phi i32 [ %n, %entry ], [ %left.next, %loop ]
  %low = zext i32 %same to i64
  %wide = zext i32 %left to i64
  %high = shl i64 %wide, 32
  %key = or i64 %high, %low
  store volatile i64 %key, ptr addrspace(1) %slot
  %same.next = add i32 %same, %step
  %left.next = lshr i32 %left, 1
  %done = icmp eq i32 %left.next, 0
  br i1 %done, label %exit, label %loop

exit:
  %last = trunc i64 %key to i32
  %product = mul i32 %last, %n
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  store i32 %product, ptr addrspace(1) %to
  ret void
}
