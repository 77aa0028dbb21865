; A memory output that has no address is an error, not a crash.

; RUN: not llc -global-isel=0 -mtriple=amdgcn -mcpu=gfx900 -filetype=null %s 2>&1 | FileCheck %s
; RUN: not llc -global-isel=1 -mtriple=amdgcn -mcpu=gfx900 -filetype=null %s 2>&1 | FileCheck %s

; CHECK: error: {{.*}}memory output for constraint 'm' must be indirect
define i32 @only_memory() {
  %r = call i32 asm "; $0", "=m"()
  ret i32 %r
}

; CHECK: error: {{.*}}memory output for constraint 'm' must be indirect
define i32 @second_output() {
  %pair = call { i32, i32 } asm "; $0 $1", "=v,=m"()
  %r = extractvalue { i32, i32 } %pair, 1
  ret i32 %r
}
