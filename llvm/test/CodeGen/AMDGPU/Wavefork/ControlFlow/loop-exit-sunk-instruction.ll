; An instruction that reads a uniform counter is used only after the divergent
; loop, and could be sunk there.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: k --block=4 --arg=out:u32:4 --arg=u32:9
; CHECK: k: 0 257 514 771

define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %rounds) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %tag = shl i32 %id, 8
  %tag.wide = zext i32 %tag to i64
  %none = icmp eq i32 %rounds, 0
  br i1 %none, label %exit, label %loop
loop:
  %pair = phi <2 x i64> [ zeroinitializer, %entry ], [ %new, %loop ]
  %round = phi i32 [ 0, %entry ], [ %next, %loop ]
  %round.wide = zext i32 %round to i64
  %key = or i64 %tag.wide, %round.wide
  %new = insertelement <2 x i64> %pair, i64 %key, i64 0
  %next = add nuw i32 %round, 1
  %done = icmp uge i32 %round, %id
  br i1 %done, label %exit, label %loop
exit:
  %last = phi <2 x i64> [ zeroinitializer, %entry ], [ %new, %loop ]
  %first = extractelement <2 x i64> %last, i64 0
  %low = trunc i64 %first to i32
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %low, ptr addrspace(1) %to
  ret void
}
