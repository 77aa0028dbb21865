; Seven words do not divide into 64-bit parts, and no register holds fourteen.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: signed --arg=out:i32:8 --arg=i64:-8589934587
; CHECK: signed: 5 -2 -1 -1 -1 -1 -1 9
define amdgpu_kernel void @signed(ptr addrspace(1) %out, i64 %x) {
  %words = call <7 x i32> @extend_sign(i64 %x)
  %all = shufflevector <7 x i32> %words, <7 x i32> splat (i32 9), <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  store <8 x i32> %all, ptr addrspace(1) %out
  ret void
}

; KERNEL: unsigned --arg=out:i32:8 --arg=i64:-8589934587
; CHECK: unsigned: 5 -2 0 0 0 0 0 9
define amdgpu_kernel void @unsigned(ptr addrspace(1) %out, i64 %x) {
  %words = call <7 x i32> @extend_zero(i64 %x)
  %all = shufflevector <7 x i32> %words, <7 x i32> splat (i32 9), <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  store <8 x i32> %all, ptr addrspace(1) %out
  ret void
}

define <7 x i32> @extend_sign(i64 %x) noinline {
  %wide = sext i64 %x to i224
  %words = bitcast i224 %wide to <7 x i32>
  ret <7 x i32> %words
}

define <7 x i32> @extend_zero(i64 %x) noinline {
  %wide = zext i64 %x to i224
  %words = bitcast i224 %wide to <7 x i32>
  ret <7 x i32> %words
}
