; A 16-bit quotient and remainder of the same operands are both computed.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: k --arg=out:i16:4 --arg=i16:-1234 --arg=i16:100
; CHECK: k: -12 -34 643 2
define amdgpu_kernel void @k(ptr addrspace(1) %out, i16 %a, i16 %b) {
  %sq = sdiv i16 %a, %b
  %sr = srem i16 %a, %b
  %uq = udiv i16 %a, %b
  %ur = urem i16 %a, %b
  %v0 = insertelement <4 x i16> poison, i16 %sq, i32 0
  %v1 = insertelement <4 x i16> %v0, i16 %sr, i32 1
  %v2 = insertelement <4 x i16> %v1, i16 %uq, i32 2
  %v3 = insertelement <4 x i16> %v2, i16 %ur, i32 3
  store <4 x i16> %v3, ptr addrspace(1) %out
  ret void
}
