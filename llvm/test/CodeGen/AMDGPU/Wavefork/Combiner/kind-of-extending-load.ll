; An extended load keeps its kind of extension when it is extended again in both ways.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: signed --arg=out:i32:1 --arg=out:i64:1 --arg=in:i8:-2
; CHECK: signed: -2
; CHECK-NEXT: 65534
define amdgpu_kernel void @signed(ptr addrspace(1) %narrow, ptr addrspace(1) %wide, ptr addrspace(1) %in) {
  %byte = load i8, ptr addrspace(1) %in
  %half = sext i8 %byte to i16
  %same = sext i16 %half to i32
  %other = zext i16 %half to i64
  store i32 %same, ptr addrspace(1) %narrow
  store i64 %other, ptr addrspace(1) %wide
  ret void
}

; KERNEL: unsigned --arg=out:i32:1 --arg=out:i64:1 --arg=in:i8:-2
; CHECK: unsigned: 254
; CHECK-NEXT: 254
define amdgpu_kernel void @unsigned(ptr addrspace(1) %narrow, ptr addrspace(1) %wide, ptr addrspace(1) %in) {
  %byte = load i8, ptr addrspace(1) %in
  %half = zext i8 %byte to i16
  %same = zext i16 %half to i32
  %other = sext i16 %half to i64
  store i32 %same, ptr addrspace(1) %narrow
  store i64 %other, ptr addrspace(1) %wide
  ret void
}
