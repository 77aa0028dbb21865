; A musttail call that cannot be a jump is an error, each with its own line.

; RUN: not llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel=0 -filetype=null %s 2>&1 | FileCheck --implicit-check-not=error %s
; RUN: not llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel=1 -filetype=null %s 2>&1 | FileCheck --implicit-check-not=error %s

; CHECK: error: {{.*}} in function divergent {{.*}}: this musttail call is not supported on gfx942
define i32 @divergent(ptr %f) {
  %r = musttail call i32 %f(ptr %f)
  ret i32 %r
}

declare void @takes_byval(ptr addrspace(5) byval(i32))

; CHECK: error: {{.*}} in function byval {{.*}}: this musttail call is not supported on gfx942
define void @byval(ptr addrspace(5) byval(i32) %p) {
  musttail call void @takes_byval(ptr addrspace(5) byval(i32) %p)
  ret void
}

declare i32 @plain(i32)

define i32 @direct(i32 %x) {
  %r = musttail call i32 @plain(i32 %x)
  ret i32 %r
}
