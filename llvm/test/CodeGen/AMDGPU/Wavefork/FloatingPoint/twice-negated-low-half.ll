; Two negations of the low half of a packed operand cancel.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

define internal <2 x half> @scale(<2 x half> %v, <2 x half> %w) noinline {
  %low = extractelement <2 x half> %v, i32 0
  %high = extractelement <2 x half> %v, i32 1
  %minus = fneg half %low
  %first = insertelement <2 x half> poison, half %minus, i32 0
  %both = insertelement <2 x half> %first, half %high, i32 1
  %negated = fneg <2 x half> %both
  %r = fmul <2 x half> %negated, %w
  ret <2 x half> %r
}

; KERNEL: product --arg=inout:f16:1,2
; CHECK: product: 10 -20
define amdgpu_kernel void @product(ptr addrspace(1) %p) {
  %v = load <2 x half>, ptr addrspace(1) %p
  %r = call <2 x half> @scale(<2 x half> %v, <2 x half> splat (half 10.0))
  store <2 x half> %r, ptr addrspace(1) %p
  ret void
}
