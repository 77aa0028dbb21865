; The scheduler keeps the low half of a flat pointer to the stack defined when
; it moves the copy of the stack pointer.

; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O1 -verify-machineinstrs %s -o /dev/null
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O1 -verify-machineinstrs -global-isel %s -o /dev/null
; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: k --arg=out:u64:1 --arg=u32:3
; CHECK: k: 7

define i64 @through_stack(i32 inreg %rounds) noinline {
entry:
  br label %loop
loop:
  %round = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %round, 1
  %again = icmp ult i32 %next, %rounds
  br i1 %again, label %loop, label %exit
exit:
  %slot = alloca i64, align 8, addrspace(5)
  %flat = addrspacecast ptr addrspace(5) %slot to ptr
  store volatile i64 7, ptr %flat
  %value = load volatile i64, ptr %flat
  ret i64 %value
}

define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %rounds) {
  %value = call i64 @through_stack(i32 inreg %rounds)
  store i64 %value, ptr addrspace(1) %out
  ret void
}
