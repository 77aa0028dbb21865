; An indexed read of SGPRs that is out of range is no fault, as a select may discard it.
; RUN: llc -global-isel -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -filetype=obj %s -o %t.o
; RUN: llvm-objdump -d %t.o | FileCheck --check-prefix=CODE %s
; RUN: ld.lld -shared %t.o -o %t
; RUN: llvm-amdgpu-run %t --block=1 --arg=out:u32:1 --arg=u32:100000 | FileCheck --match-full-lines %s

; CODE: s_movrels_b32
; CHECK: 7
define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %i) {
  %lane = extractelement <16 x i32> <i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16>, i32 %i
  %inside = icmp ult i32 %i, 16
  %r = select i1 %inside, i32 %lane, i32 7
  store i32 %r, ptr addrspace(1) %out
  ret void
}
