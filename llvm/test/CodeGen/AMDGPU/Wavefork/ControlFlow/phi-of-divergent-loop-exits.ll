; A phi of constants is divergent if lanes leave a loop by different edges.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; Lanes 0 and 1 leave from the latch, and lanes 2 and 3 from the header.
; KERNEL: natural --block=4 --arg=inout:u32:0 --arg=u32:2
; CHECK: natural: 60
define amdgpu_kernel void @natural(ptr addrspace(1) %sum, i32 %limit) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  br label %header
header:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %done = icmp eq i32 %i, %limit
  br i1 %done, label %exit, label %latch
latch:
  %next = add i32 %i, 1
  %found = icmp eq i32 %i, %id
  br i1 %found, label %exit, label %header
exit:
  %why = phi i32 [ 10, %header ], [ 20, %latch ]
  atomicrmw add ptr addrspace(1) %sum, i32 %why monotonic
  ret void
}

; The same loop, in a function that also has an irreducible one.
; KERNEL: irreducible --block=4 --arg=inout:u32:0 --arg=u32:2
; CHECK: irreducible: 60
define amdgpu_kernel void @irreducible(ptr addrspace(1) %sum, i32 %limit) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %small = icmp ult i32 %limit, 5
  br i1 %small, label %left, label %right
left:
  %old = load volatile i32, ptr addrspace(1) %sum
  %zero = icmp eq i32 %old, 0
  br i1 %zero, label %header, label %right
right:
  store volatile i32 0, ptr addrspace(1) %sum
  br label %left
header:
  %i = phi i32 [ 0, %left ], [ %next, %latch ]
  %done = icmp eq i32 %i, %limit
  br i1 %done, label %exit, label %latch
latch:
  %next = add i32 %i, 1
  %found = icmp eq i32 %i, %id
  br i1 %found, label %exit, label %header
exit:
  %why = phi i32 [ 10, %header ], [ 20, %latch ]
  atomicrmw add ptr addrspace(1) %sum, i32 %why monotonic
  ret void
}
