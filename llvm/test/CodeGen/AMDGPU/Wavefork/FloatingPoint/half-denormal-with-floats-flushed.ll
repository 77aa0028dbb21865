; A product that is rounded to a denormal half survives when only floats are
; flushed.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: k --arg=out:u16:1 --arg=f32:0.00390625 --arg=f32:0.00390625
; CHECK: k: 256

define amdgpu_kernel void @k(ptr addrspace(1) %p, float %a, float %b) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
  %product = fmul float %a, %b
  %narrow = fptrunc float %product to half
  store half %narrow, ptr addrspace(1) %p
  ret void
}
