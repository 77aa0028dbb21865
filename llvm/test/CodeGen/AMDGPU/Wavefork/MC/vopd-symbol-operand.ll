; A dual instruction with a symbol is printed so that it assembles.

; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 -global-isel=1 %s -o %t.s
; RUN: FileCheck --input-file=%t.s %s
; RUN: llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx1250 -filetype=null %t.s

; The second half may have a symbol.
; RUN: echo "v_dual_mov_b32 v0, 0 :: v_dual_mov_b32 v1, symbol@abs32@lo" | \
; RUN:   llvm-mc -triple=amdgcn -mcpu=gfx1100 | FileCheck %s

; CHECK: v{{[0-9]+}}, symbol@abs32@lo{{$}}
define amdgpu_kernel void @k(ptr addrspace(1) %out) {
  %r = call i32 @llvm.amdgcn.reloc.constant(metadata !{!"symbol"})
  store i32 %r, ptr addrspace(1) %out
  ret void
}
