; A dual instruction with a symbol is printed so that it assembles.

; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 -global-isel=1 %s -o %t.s
; RUN: FileCheck --input-file=%t.s %s
; RUN: llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx1250 -filetype=null %t.s

; CHECK: v{{[0-9]+}}, symbol@abs32@lo{{$}}
define amdgpu_kernel void @k(ptr addrspace(1) %out) {
  %r = call i32 @llvm.amdgcn.reloc.constant(metadata !{!"symbol"})
  store i32 %r, ptr addrspace(1) %out
  ret void
}
