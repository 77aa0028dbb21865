; A 64-bit xnor that moves to the VALU may have no scalar operand to invert.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: xnor --arg=out:i64:1 --arg=lds:8 --arg=lds:8 --arg=u64:12 --arg=u64:10
; CHECK: xnor: -7
define amdgpu_kernel void @xnor(ptr addrspace(1) %out, ptr addrspace(3) %p, ptr addrspace(3) %q, i64 %x, i64 %y) {
  store volatile i64 %x, ptr addrspace(3) %p
  store volatile i64 %y, ptr addrspace(3) %q
  %a = load volatile i64, ptr addrspace(3) %p
  %b = load volatile i64, ptr addrspace(3) %q
  %differ = xor i64 %a, %b
  %r = xor i64 %differ, -1
  store i64 %r, ptr addrspace(1) %out
  ret void
}
