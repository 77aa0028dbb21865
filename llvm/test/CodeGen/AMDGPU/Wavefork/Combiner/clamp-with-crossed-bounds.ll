; A minimum and a maximum with crossed bounds give the outer bound, and are no clamp.

; RUN: %run_everywhere %s -O2 -start-before=amdgpu-late-codegenprepare | FileCheck --match-full-lines %s

; The early passes on IR, which would fold these, do not run.
; KERNEL: crossed --arg=out:i16:2 --arg=i64:50
; CHECK: crossed: 100 5
define amdgpu_kernel void @crossed(ptr addrspace(1) %out, i64 %x) {
  %below = call i64 @llvm.smin.i64(i64 %x, i64 5)
  %a = call i64 @llvm.smax.i64(i64 %below, i64 100)
  %above = call i64 @llvm.smax.i64(i64 %x, i64 100)
  %b = call i64 @llvm.smin.i64(i64 %above, i64 5)
  %a.short = trunc i64 %a to i16
  %b.short = trunc i64 %b to i16
  %next = getelementptr i16, ptr addrspace(1) %out, i32 1
  store volatile i16 %a.short, ptr addrspace(1) %out
  store volatile i16 %b.short, ptr addrspace(1) %next
  ret void
}
