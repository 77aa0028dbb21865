; The return of a musttail call stays in its block, also after a bitcast.

; RUN: opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -passes=amdgpu-unify-divergent-exit-nodes -S %s | FileCheck %s

declare ptr @next(ptr)

; CHECK: musttail call
; CHECK-NEXT: bitcast
; CHECK-NEXT: ret ptr %same
define ptr @walk(ptr %p) {
  %end = icmp eq ptr %p, null
  br i1 %end, label %stop, label %go
go:
  %result = musttail call ptr @next(ptr %p)
  %same = bitcast ptr %result to ptr
  ret ptr %same
stop:
  ret ptr null
}
