; A product with 1 becomes a shift by 0, which keeps the sign of its operand.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: times_one --arg=out:i64:2 --arg=i32:-5
; CHECK: times_one: -10 -1
define amdgpu_kernel void @times_one(ptr addrspace(1) %out, i32 %x) {
  %twice = shl i32 %x, 1
  %wide = sext i32 %twice to i128
  %product = mul i128 %wide, 1
  store i128 %product, ptr addrspace(1) %out, align 8
  ret void
}

; KERNEL: by_zero --arg=out:i64:1 --arg=i32:-5
; CHECK: by_zero: -10
define amdgpu_kernel void @by_zero(ptr addrspace(1) %out, i32 %x) {
  %twice = shl i32 %x, 1
  %wide = sext i32 %twice to i64
  %shifted = shl i64 %wide, 0
  store i64 %shifted, ptr addrspace(1) %out
  ret void
}
