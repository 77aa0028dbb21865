; gfx6's expansions of ceil and roundeven give -0 for a small negative double.

; RUN: llc -global-isel=0 -mtriple=amdgcn -mcpu=tahiti -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -global-isel=1 -mtriple=amdgcn -mcpu=tahiti -verify-machineinstrs < %s | FileCheck %s

; What is added to the truncated value is 1 or -0.
; CHECK-LABEL: {{^}}ceiling:
; CHECK-DAG: v_mov_b32_e32 [[ONE:v[0-9]+]], 0x3ff00000
; CHECK-DAG: v_bfrev_b32_e32 [[SIGN:v[0-9]+]], 1{{$}}
; CHECK: v_cndmask_b32_e32 v{{[0-9]+}}, [[SIGN]], [[ONE]], vcc
; CHECK: v_add_f64
define double @ceiling(double %x) {
  %r = call double @llvm.ceil.f64(double %x)
  ret double %r
}

; The difference takes the sign of the input.
; CHECK-LABEL: {{^}}nearest:
; CHECK: v_add_f64
; CHECK: v_add_f64
; CHECK: {{v_bfi_b32|v_or_b32}}
define double @nearest(double %x) {
  %r = call double @llvm.roundeven.f64(double %x)
  ret double %r
}
