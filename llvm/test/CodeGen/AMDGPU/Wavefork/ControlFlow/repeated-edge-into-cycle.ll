; A conditional branch with one target enters an irreducible loop there,
; whatever its condition is.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: k --arg=out:u32:1 --arg=u32:1
; KERNEL: k --arg=out:u32:1 --arg=u32:2
; KERNEL: k --arg=out:u32:1 --arg=u32:0
; CHECK: k: 102
; CHECK: k: 102
; CHECK: k: 100
define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %way) {
entry:
  %direct = icmp eq i32 %way, 0
  br i1 %direct, label %tens, label %fork

fork:
  %one = icmp eq i32 %way, 1
  br i1 %one, label %ones, label %ones

ones:
  %i = phi i32 [ 3, %fork ], [ 3, %fork ], [ %j.next, %tens ]
  %i.next = add i32 %i, 1
  br label %tens

tens:
  %j = phi i32 [ 90, %entry ], [ %i.next, %ones ]
  %j.next = add i32 %j, 10
  %more = icmp ult i32 %j.next, 100
  br i1 %more, label %ones, label %exit

exit:
  store i32 %j.next, ptr addrspace(1) %out
  ret void
}
