; A value that leaves a divergent loop beside a lane mask reaches every lane.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: k --block=4 --arg=out:u32:4
; CHECK: k: 10 102 30 104
define amdgpu_kernel void @k(ptr addrspace(1) %out) {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %mixed = xor i32 %next, %lane
  %count = xor i32 %mixed, %lane
  %odd = trunc i32 %count to i1
  %more = icmp ult i32 %i, %lane
  br i1 %more, label %loop, label %exit
exit:
  %times = mul i32 %count, 10
  %plus = add i32 %count, 100
  %r = select i1 %odd, i32 %times, i32 %plus
  %p = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  store i32 %r, ptr addrspace(1) %p
  ret void
}
