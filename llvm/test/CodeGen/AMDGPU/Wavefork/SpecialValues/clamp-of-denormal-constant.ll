; A clamp of a constant flushes a denormal as the instruction does.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s
; GPUS: gfx9.*|gfx1[01].*

; KERNEL: k --arg=out:u32:1
; CHECK: k: 0
define amdgpu_kernel void @k(ptr addrspace(1) %out) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
  %r = call float @llvm.amdgcn.fmed3.f32(float 0x3800000000000000, float 0.0, float 1.0)
  store float %r, ptr addrspace(1) %out
  ret void
}
