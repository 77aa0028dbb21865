; A masked pointer is not at the offset of the pointer that it was made from.
; RUN: opt -passes=gvn -S %s | FileCheck --check-prefix=IR %s
; RUN: %run_everywhere %s | FileCheck --match-full-lines %s
; KERNEL: k --arg=inout:u8:1,2,3,4
; CHECK: k: 9 2 3 9

; IR: %first = load i8
define amdgpu_kernel void @k(ptr addrspace(1) %data) {
  %third = getelementptr i8, ptr addrspace(1) %data, i64 2
  %fourth = getelementptr i8, ptr addrspace(1) %data, i64 3
  %masked = call ptr addrspace(1) @llvm.ptrmask.p1.i64(ptr addrspace(1) %third, i64 -4)
  store i8 9, ptr addrspace(1) %data
  store i8 3, ptr addrspace(1) %third
  %first = load i8, ptr addrspace(1) %masked
  store i8 %first, ptr addrspace(1) %fourth
  ret void
}
