; Without contraction, a product of halves is rounded before it is widened.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: minuend --arg=out:f32:1 --arg=f16:101 --arg=f16:101 --arg=f32:1
; CHECK: minuend: 10199
define amdgpu_kernel void @minuend(ptr addrspace(1) %out, half %x, half %y, float %z) #0 {
  %product = fmul half %x, %y
  %wide = fpext half %product to float
  %r = fsub float %wide, %z
  store float %r, ptr addrspace(1) %out
  ret void
}

; KERNEL: subtrahend --arg=out:f32:1 --arg=f16:101 --arg=f16:101 --arg=f32:1
; CHECK: subtrahend: -10199
define amdgpu_kernel void @subtrahend(ptr addrspace(1) %out, half %x, half %y, float %z) #0 {
  %product = fmul half %x, %y
  %wide = fpext half %product to float
  %r = fsub float %z, %wide
  store float %r, ptr addrspace(1) %out
  ret void
}

attributes #0 = { "denormal-fp-math-f32"="preserve-sign,preserve-sign" }
