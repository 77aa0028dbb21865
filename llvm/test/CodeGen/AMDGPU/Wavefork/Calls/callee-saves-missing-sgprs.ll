; A function that saves every callee-saved register saves only those that exist.

; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -verify-machineinstrs < %s | FileCheck --implicit-check-not='s10{{[2-5]}}' %s

; CHECK: v_writelane_b32 v0, s101,
; CHECK: v_readlane_b32 s101, v0,
define void @f() {
  call void @llvm.eh.unwind.init()
  ret void
}
