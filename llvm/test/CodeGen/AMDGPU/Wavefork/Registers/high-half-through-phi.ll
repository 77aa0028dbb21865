; A copy of the high half of a phi is not a copy of the phi's source.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; The low half is the step's, and the high half is the sum's after one step.
; KERNEL: k --arg=out:u16:2 --arg=in:u16:10,20,1,2
; CHECK: k: 1 22
define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(4) %in) {
entry:
  %start = load <2 x i16>, ptr addrspace(4) %in
  %second = getelementptr <2 x i16>, ptr addrspace(4) %in, i32 1
  %step = load <2 x i16>, ptr addrspace(4) %second
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi <2 x i16> [ %start, %entry ], [ %more, %loop ]
  %more = add <2 x i16> %sum, %step
  %next = add i32 %i, 1
  %again = icmp ult i32 %i, 1
  br i1 %again, label %loop, label %done

done:
  %r = shufflevector <2 x i16> %sum, <2 x i16> %step, <2 x i32> <i32 2, i32 1>
  store <2 x i16> %r, ptr addrspace(1) %out
  ret void
}
