; No lane is active between a waterfall loop and the move that restores EXEC, so
; that move must open its block, where the allocator puts nothing before it.

; RUN: llc -global-isel=0 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -stop-after=si-lower-control-flow < %s | FileCheck %s
; RUN: llc -global-isel=1 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -stop-after=si-lower-control-flow < %s | FileCheck %s

; CHECK: S_CBRANCH_EXECNZ
; CHECK-NOT: S_MOV_B64_term
; CHECK: $exec = S_MOV_B64 {{(killed )?}}%
define i32 @divergent_callee(ptr %callee) {
  %result = call i32 %callee()
  ret i32 %result
}
