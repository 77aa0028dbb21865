; An access through a flat pointer is an error where there is no flat addressing.

; RUN: not llc -mtriple=amdgcn -global-isel=0 -filetype=null %s 2>&1 | FileCheck -DGPU=generic %s
; RUN: not llc -mtriple=amdgcn -mcpu=gfx600 -global-isel=1 -filetype=null %s 2>&1 | FileCheck -DGPU=gfx600 %s

; CHECK: error: {{.*}}: load through a flat pointer is not supported on [[GPU]]: it needs flat addressing
; CHECK: error: {{.*}}: atomicrmw through a flat pointer is not supported on [[GPU]]: it needs flat addressing
define void @f(ptr %p) {
  %v = load i32, ptr %p
  %old = atomicrmw add ptr %p, i32 %v monotonic
  ret void
}
