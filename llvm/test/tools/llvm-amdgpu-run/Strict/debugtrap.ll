; llvm.debugtrap does nothing without a debugger.

; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -filetype=obj %s -o %t.o && ld.lld -shared %t.o -o %t
; RUN: llvm-amdgpu-run %t --kernel=k --arg=out:u32:1 | FileCheck %s


; CHECK: {{^}}7{{$}}
define amdgpu_kernel void @k(ptr addrspace(1) %p) {
  call void @llvm.debugtrap()
  store i32 7, ptr addrspace(1) %p
  ret void
}
