; Under a limit that two whole tuples exceed, a vector is kept in shorter ones.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: guarded --block=2 --arg=out:i32:2 --arg=u32:20 --arg=u32:3
; CHECK: guarded: 2 101
define amdgpu_kernel void @guarded(ptr addrspace(1) %out, i32 %index, i32 %rounds) "amdgpu-num-vgpr"="40" {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %start = add i32 %lane, 100
  %first = insertelement <32 x i32> poison, i32 %start, i32 0
  %filled = shufflevector <32 x i32> %first, <32 x i32> poison, <32 x i32> zeroinitializer
  %keeps = trunc i32 %lane to i1
  br label %loop

loop:
  %round = phi i32 [ 0, %entry ], [ %next, %loop ]
  %old = phi <32 x i32> [ %filled, %entry ], [ %new, %loop ]
  %at = add i32 %index, %round
  %changed = insertelement <32 x i32> %old, i32 %round, i32 %at
  %new = select i1 %keeps, <32 x i32> %old, <32 x i32> %changed
  %next = add i32 %round, 1
  %again = icmp ult i32 %next, %rounds
  br i1 %again, label %loop, label %done

done:
  %value = extractelement <32 x i32> %new, i32 %at
  %place = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  store i32 %value, ptr addrspace(1) %place
  ret void
}
