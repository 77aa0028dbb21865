; The signs of two doubles are copied to two halves.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: k --arg=out:f16:2 --arg=f16:2,3 --arg=f64:-1,1.00390625
; CHECK: k: -2 3

define amdgpu_kernel void @k(ptr addrspace(1) %out, <2 x half> %size, <2 x double> %sign) {
  %narrow = fptrunc <2 x double> %sign to <2 x half>
  %r = call <2 x half> @llvm.copysign.v2f16(<2 x half> %size, <2 x half> %narrow)
  store <2 x half> %r, ptr addrspace(1) %out
  ret void
}
