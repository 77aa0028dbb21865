; An inreg vector of bits takes one byte, and the next argument follows it.
; RUN: %run_everywhere %s | FileCheck --match-full-lines %s
; KERNEL: k --arg=out:u8:2 --arg=u8:165 --arg=u8:7
; CHECK: k: 165 7

define amdgpu_kernel void @k(ptr addrspace(1) inreg %out, <8 x i1> inreg %flags, i8 inreg %next) {
  %bits = bitcast <8 x i1> %flags to i8
  store i8 %bits, ptr addrspace(1) %out
  %second = getelementptr i8, ptr addrspace(1) %out, i32 1
  store i8 %next, ptr addrspace(1) %second
  ret void
}
