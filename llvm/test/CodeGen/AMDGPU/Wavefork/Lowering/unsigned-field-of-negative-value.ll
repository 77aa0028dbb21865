; An unsigned field at offset 0 of a negative value.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: k --arg=out:u32:1 --arg=i32:-1
; CHECK: k: 65535

define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %x) {
  %top = ashr i32 %x, 20
  %field = call i32 @llvm.amdgcn.ubfe.i32(i32 %top, i32 0, i32 16)
  store i32 %field, ptr addrspace(1) %out
  ret void
}
