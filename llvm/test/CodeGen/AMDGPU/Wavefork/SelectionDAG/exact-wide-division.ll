; An exact division of a wide integer by a power of two needs no library.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: k --arg=out:i64:4 --arg=in:i64:-40,-1
; CHECK: k: -5 -1 10 0
define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr i128, ptr addrspace(1) %in, i32 %id
  %x = load i128, ptr addrspace(1) %p
  %a = sdiv exact i128 %x, 8
  store i128 %a, ptr addrspace(1) %out
  %b = sdiv exact i128 %x, -4
  %out1 = getelementptr i128, ptr addrspace(1) %out, i32 1
  store i128 %b, ptr addrspace(1) %out1
  ret void
}
