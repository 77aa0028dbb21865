; A tail call that -tailcallopt guarantees is an error, as in SelectionDAG.
; Other calls are not affected by the option.

; RUN: not llc -global-isel -tailcallopt -mtriple=amdgcn-amd-amdpal -mcpu=gfx1100 -verify-machineinstrs -filetype=null %s 2>&1 | FileCheck --implicit-check-not=error: --implicit-check-not='Stack dump' %s

declare hidden fastcc void @large(<32 x i32>, i32)
declare hidden fastcc i32 @small(i32)
declare hidden void @plain()
declare amdgpu_cs_chain void @next(i32 inreg, i32)

; CHECK: error: {{.*}}in function stack_arguments {{.*}}: a tail call that -tailcallopt guarantees is not supported on gfx1100
define fastcc void @stack_arguments(i32 %x) {
  tail call fastcc void @large(<32 x i32> zeroinitializer, i32 %x)
  ret void
}

; CHECK: error: {{.*}}in function result {{.*}}: a tail call that -tailcallopt guarantees is not supported on gfx1100
define fastcc i32 @result(i32 %x) {
  %r = musttail call fastcc i32 @small(i32 %x)
  ret i32 %r
}

define void @not_guaranteed() {
  tail call void @plain()
  ret void
}

define amdgpu_cs_chain void @chain(i32 inreg %s, i32 %v) {
  call void (ptr, i32, i32, i32, i32, ...) @llvm.amdgcn.cs.chain(ptr @next, i32 -1, i32 inreg %s, i32 %v, i32 0)
  unreachable
}
