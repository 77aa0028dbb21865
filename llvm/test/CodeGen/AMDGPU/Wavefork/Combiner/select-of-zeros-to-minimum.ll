; A select on a comparison with zero does not order -0 before +0.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: below --arg=out:u32:1 --arg=u32:0x80000000
; CHECK: below: 0
define amdgpu_kernel void @below(ptr addrspace(1) %out, float %x) {
  %c = fcmp ult float %x, 0.0
  %r = select i1 %c, float %x, float 0.0
  store float %r, ptr addrspace(1) %out
  ret void
}

; KERNEL: not_below --arg=out:u32:1 --arg=u32:0x80000000
; CHECK: not_below: 2147483648
define amdgpu_kernel void @not_below(ptr addrspace(1) %out, float %x) {
  %c = fcmp uge float %x, 0.0
  %r = select i1 %c, float %x, float 0.0
  store float %r, ptr addrspace(1) %out
  ret void
}
