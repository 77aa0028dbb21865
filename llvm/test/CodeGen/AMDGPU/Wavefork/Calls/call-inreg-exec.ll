; An inreg argument reaches the callee, and leaves the scratch descriptor alone.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

define internal i32 @through_stack(i32 inreg %a, i32 inreg %b) noinline norecurse nounwind {
  %slot = alloca i32, addrspace(5)
  store volatile i32 %a, ptr addrspace(5) %slot
  %v = load volatile i32, ptr addrspace(5) %slot
  %r = sub i32 %v, %b
  ret i32 %r
}

; KERNEL: k --arg=out:u32:1 --arg=u32:50 --arg=u32:8
; CHECK: k: 42
define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %a, i32 %b) {
  %r = call i32 @through_stack(i32 inreg %a, i32 inreg %b)
  store i32 %r, ptr addrspace(1) %out
  ret void
}
