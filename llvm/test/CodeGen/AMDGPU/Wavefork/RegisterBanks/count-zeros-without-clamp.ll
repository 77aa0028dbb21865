; GPUs without saturating additions count the zeros of divergent 64-bit values.

; RUN: llc -global-isel -mtriple=amdgcn -mcpu=gfx600 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -global-isel -mtriple=amdgcn -mcpu=gfx700 -verify-machineinstrs < %s | FileCheck %s

; CHECK-LABEL: ctlz:
; CHECK-DAG: v_ffbh_u32_e32 [[FIRST:v[0-9]+]], v1
; CHECK-DAG: v_ffbh_u32_e32 [[SECOND:v[0-9]+]], v0
; CHECK-DAG: v_or_b32_e32 [[SUM:v[0-9]+]], 32, [[SECOND]]
; CHECK: v_min{{3?}}_u32{{(_e32)?}} v{{[0-9]+}}, [[FIRST]], [[SUM]]
define i64 @ctlz(i64 %x) {
  %r = call i64 @llvm.ctlz(i64 %x, i1 false)
  ret i64 %r
}

; CHECK-LABEL: cttz:
; CHECK-DAG: v_ffbl_b32_e32 [[FIRST:v[0-9]+]], v0
; CHECK-DAG: v_ffbl_b32_e32 [[SECOND:v[0-9]+]], v1
; CHECK-DAG: v_or_b32_e32 [[SUM:v[0-9]+]], 32, [[SECOND]]
; CHECK: v_min{{3?}}_u32{{(_e32)?}} v{{[0-9]+}}, [[FIRST]], [[SUM]]
define i64 @cttz(i64 %x) {
  %r = call i64 @llvm.cttz(i64 %x, i1 false)
  ret i64 %r
}
