; A uniform pair that leaves a divergent loop has one word from the vector
; unit.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: k --block=4 --arg=inout:u64:255,255,255,255 --arg=out:u64:4 --arg=in:u32:1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1 --arg=f32:0
; CHECK: k: 0 1 2 3

define amdgpu_kernel void @k(ptr addrspace(1) %masks, ptr addrspace(1) %log, ptr addrspace(1) %stop, float %group) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %mine = getelementptr i64, ptr addrspace(1) %masks, i32 %id
  %mask = load i64, ptr addrspace(1) %mine
  %whole = fptosi float %group to i32
  %wide = zext i32 %whole to i64
  %high = shl i64 %wide, 32
  br label %loop
loop:
  %round = phi i32 [ 0, %entry ], [ %next, %loop ]
  %previous = phi i64 [ 7, %entry ], [ %key, %loop ]
  %slot = and i32 %round, 3
  %low = zext i32 %slot to i64
  %key = or disjoint i64 %high, %low
  %row = getelementptr [4 x i32], ptr addrspace(1) %stop, i32 %round, i32 %id
  %flag = load i32, ptr addrspace(1) %row
  %next = add i32 %round, 1
  %again = icmp eq i32 %flag, 0
  br i1 %again, label %loop, label %exit
exit:
  %masked = and i64 %key, %mask
  store i64 %masked, ptr addrspace(1) %mine
  %to = getelementptr i64, ptr addrspace(1) %log, i32 %id
  store i64 %previous, ptr addrspace(1) %to
  ret void
}
