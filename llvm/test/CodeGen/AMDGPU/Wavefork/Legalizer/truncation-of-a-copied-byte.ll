; The bytes of a word are taken apart twice, so the second time CSE gives copies.
; The truncations that read those must still be combined, as no register bank
; holds 8 bits.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: odd_bytes --arg=out:u8:12 --arg=in:u8:10,21,30,41
; CHECK: odd_bytes: 5 2 7 4 10 21 30 41 50 60 70 80
; KERNEL: odd_bytes --arg=out:u8:12 --arg=in:u8:11,20,31,40
; CHECK: odd_bytes: 1 6 3 8 11 20 31 40 50 60 70 80
define amdgpu_kernel void @odd_bytes(ptr addrspace(1) %out, ptr addrspace(4) %in) {
  %bytes = load <4 x i8>, ptr addrspace(4) %in
  %b0 = extractelement <4 x i8> %bytes, i32 0
  %b1 = extractelement <4 x i8> %bytes, i32 1
  %b2 = extractelement <4 x i8> %bytes, i32 2
  %b3 = extractelement <4 x i8> %bytes, i32 3
  %v0 = insertelement <8 x i8> <i8 0, i8 0, i8 0, i8 0, i8 50, i8 60, i8 70, i8 80>, i8 %b0, i32 0
  %v1 = insertelement <8 x i8> %v0, i8 %b1, i32 1
  %v2 = insertelement <8 x i8> %v1, i8 %b2, i32 2
  %v3 = insertelement <8 x i8> %v2, i8 %b3, i32 3
  %rest = getelementptr i8, ptr addrspace(1) %out, i64 4
  store <8 x i8> %v3, ptr addrspace(1) %rest, align 4
  %odd = trunc <4 x i8> %bytes to <4 x i1>
  %r = select <4 x i1> %odd, <4 x i8> <i8 1, i8 2, i8 3, i8 4>, <4 x i8> <i8 5, i8 6, i8 7, i8 8>
  store <4 x i8> %r, ptr addrspace(1) %out
  ret void
}
