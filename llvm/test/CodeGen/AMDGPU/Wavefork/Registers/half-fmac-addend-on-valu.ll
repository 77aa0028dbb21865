; A half FMA that moves to the VALU needs its tied addend in a VGPR.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: square_plus --arg=out:f16:1 --arg=lds:4 --arg=f16:3 --arg=f16:2
; CHECK: square_plus: 11
define amdgpu_kernel void @square_plus(ptr addrspace(1) %out, ptr addrspace(3) %lds, half %x, half %y) {
  store volatile half %x, ptr addrspace(3) %lds
  %a = load volatile half, ptr addrspace(3) %lds
  %r = call half @llvm.fma(half %a, half %a, half %y)
  store half %r, ptr addrspace(1) %out
  ret void
}
