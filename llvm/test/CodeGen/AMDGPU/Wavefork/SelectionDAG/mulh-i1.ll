; The high bit of a product of booleans is not taken for a 1-bit MULHS.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; -1 * -1 is 1, so the high bit is clear.
; KERNEL: k --arg=out:u32:2 --arg=u32:1 --arg=u32:1
; CHECK: k: 0 1
define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %a, i32 %b) {
  %a.bit = trunc i32 %a to i1
  %b.bit = trunc i32 %b to i1
  %x = sext i1 %a.bit to i2
  %y = sext i1 %b.bit to i2
  %product = mul i2 %x, %y
  %high = lshr i2 %product, 1
  %wide = zext i2 %high to i32
  %r = insertelement <2 x i32> splat (i32 1), i32 %wide, i32 0
  store <2 x i32> %r, ptr addrspace(1) %out
  ret void
}
