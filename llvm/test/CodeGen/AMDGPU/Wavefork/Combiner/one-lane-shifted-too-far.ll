; A shift count that is too large makes only its own element poison.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: first --arg=out:u32:2 --arg=u32:5,6
; CHECK: first: 0 9
define amdgpu_kernel void @first(ptr addrspace(1) %out, <2 x i32> %x) {
  %bytes = and <2 x i32> %x, splat (i32 255)
  %shifted = lshr <2 x i32> %bytes, <i32 8, i32 32>
  %r = insertelement <2 x i32> %shifted, i32 9, i32 1
  store <2 x i32> %r, ptr addrspace(1) %out
  ret void
}
