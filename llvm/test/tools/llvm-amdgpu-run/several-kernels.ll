; Kernels run in the order given. They share the object's variables, but not their arguments.

; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -filetype=obj %s -o %t.o
; RUN: ld.lld -shared %t.o -o %t
; RUN: llvm-amdgpu-run %t --kernel=add --kernel=add --arg=inout:u32:5 \
; RUN:   | FileCheck %s --match-full-lines
; RUN: not llvm-amdgpu-run %t --kernel=add --kernel=stop --kernel=add --arg=inout:u32:5 \
; RUN:   | FileCheck %s --match-full-lines --check-prefix=FAULT

; CHECK:      105
; CHECK-NEXT: 110

; FAULT:     105
; FAULT-NOT: {{.+}}

@total = protected addrspace(1) global i32 100

define amdgpu_kernel void @add(ptr addrspace(1) %data) {
  %term = load i32, ptr addrspace(1) %data
  %old = load i32, ptr addrspace(1) @total
  %new = add i32 %old, %term
  store i32 %new, ptr addrspace(1) @total
  store i32 %new, ptr addrspace(1) %data
  ret void
}

define amdgpu_kernel void @stop(ptr addrspace(1) %data) {
  call void @llvm.trap()
  unreachable
}
