; A condition from an inner loop is right after an outer loop with the same header.
; RUN: %run_everywhere %s | FileCheck --match-full-lines %s
; KERNEL: k --block=4 --arg=out:u32:4
; CHECK: k: 11 22 11 22

define amdgpu_kernel void @k(ptr addrspace(1) %out) {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  br label %head

head:
  %count = phi i32 [ 0, %entry ], [ %inner, %head ], [ %outer, %latch ]
  %inner = add i32 %count, 1
  %odd = trunc i32 %inner to i1
  %again = icmp ule i32 %inner, %lane
  br i1 %again, label %head, label %latch

latch:
  %outer = add i32 %inner, 4
  %more = icmp ult i32 %outer, %lane
  br i1 %more, label %head, label %exit

exit:
  %result = select i1 %odd, i32 11, i32 22
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  store i32 %result, ptr addrspace(1) %to
  ret void
}
