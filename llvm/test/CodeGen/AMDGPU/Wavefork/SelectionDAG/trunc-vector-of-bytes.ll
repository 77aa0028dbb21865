; The bytes of a vector are split up, and their truncation is promoted to words.

; REQUIRES: asserts
; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: sum --arg=out:u16:2 --arg=in:u8:29,250,7,3
; CHECK: sum: 4 13
define amdgpu_kernel void @sum(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %b.at = getelementptr <2 x i8>, ptr addrspace(1) %in, i32 1
  %a = load <2 x i8>, ptr addrspace(1) %in
  %b = load <2 x i8>, ptr addrspace(1) %b.at
  %a.low = trunc <2 x i8> %a to <2 x i4>
  %b.low = trunc <2 x i8> %b to <2 x i4>
  %sum = add <2 x i4> %a.low, %b.low
  %wide = zext <2 x i4> %sum to <2 x i16>
  store <2 x i16> %wide, ptr addrspace(1) %out
  ret void
}
