; Two 16-bit loads that are one byte apart are not one 32-bit load.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: overlap --arg=out:u8:4 --arg=in:u8:1,2,3,4
; CHECK: overlap: 1 2 2 3
define amdgpu_kernel void @overlap(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %next = getelementptr i8, ptr addrspace(1) %in, i64 1
  %a = load i16, ptr addrspace(1) %in, align 4
  %b = load i16, ptr addrspace(1) %next, align 1
  %low = zext i16 %a to i32
  %b.wide = zext i16 %b to i32
  %high = shl i32 %b.wide, 16
  %r = or i32 %low, %high
  store i32 %r, ptr addrspace(1) %out
  ret void
}
