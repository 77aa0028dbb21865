; A conversion of a byte does not read beyond a 16-bit value that was shifted.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: beyond --arg=out:f32:1 --arg=in:u32:0x12345678
; CHECK: beyond: 0
define amdgpu_kernel void @beyond(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x = load volatile i32, ptr addrspace(1) %in
  %narrow = trunc i32 %x to i16
  %high = lshr i16 %narrow, 8
  %wide = zext i16 %high to i32
  %none = lshr i32 %wide, 8
  %r = uitofp i32 %none to float
  store float %r, ptr addrspace(1) %out
  ret void
}
