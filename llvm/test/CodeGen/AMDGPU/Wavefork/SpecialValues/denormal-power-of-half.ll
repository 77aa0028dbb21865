; A power of two may be a denormal although its exponent comes from a half.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: power --arg=out:u32:1 --arg=f16:-130
; CHECK: power: 524288
define amdgpu_kernel void @power(ptr addrspace(1) %out, half %h) {
  %x = fpext half %h to float
  %r = call float @llvm.exp2.f32(float %x)
  store float %r, ptr addrspace(1) %out
  ret void
}
