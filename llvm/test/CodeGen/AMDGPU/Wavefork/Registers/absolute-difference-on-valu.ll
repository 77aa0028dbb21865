; An absolute difference that moves to the VALU may have a scalar second operand.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: distance --arg=out:u32:1 --arg=lds:4 --arg=u32:3 --arg=u32:10
; CHECK: distance: 7
define amdgpu_kernel void @distance(ptr addrspace(1) %out, ptr addrspace(3) %lds, i32 %x, i32 %y) {
  store volatile i32 %x, ptr addrspace(3) %lds
  %a = load volatile i32, ptr addrspace(3) %lds
  %d = sub i32 %a, %y
  %r = call i32 @llvm.abs(i32 %d, i1 false)
  store i32 %r, ptr addrspace(1) %out
  ret void
}
