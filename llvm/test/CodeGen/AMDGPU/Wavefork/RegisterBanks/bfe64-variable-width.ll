; The expansion of a 64-bit extract of variable width defines its result.

; RUN: llc -global-isel -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -verify-machineinstrs < %s | FileCheck %s

; CHECK-LABEL: {{^}}field:
; CHECK: v_lshlrev_b64
; CHECK: v_lshrrev_b64 v[0:1],
define i64 @field(i64 %x, i32 %offset, i32 %width) {
  %r = call i64 @llvm.amdgcn.ubfe.i64(i64 %x, i32 %offset, i32 %width)
  ret i64 %r
}
