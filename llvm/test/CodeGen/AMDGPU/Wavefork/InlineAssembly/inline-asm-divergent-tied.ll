; A divergent value tied to an "r" output is an error, not cut to one lane.

; RUN: not llc -global-isel=0 -mtriple=amdgcn -mcpu=gfx942 -filetype=null %s 2>&1 | FileCheck %s
; RUN: not llc -global-isel=1 -mtriple=amdgcn -mcpu=gfx942 -filetype=null %s 2>&1 | FileCheck %s

; CHECK: error: divergent value tied to an 'r' output, which is an SGPR; use 'v'
define i32 @f(i32 %x) {
  %r = call i32 asm sideeffect "", "=r,0"(i32 %x)
  ret i32 %r
}
