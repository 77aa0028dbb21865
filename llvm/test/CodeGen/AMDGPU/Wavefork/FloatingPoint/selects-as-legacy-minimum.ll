; A select becomes a legacy minimum or maximum only if that picks the same value.

; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx700 -global-isel=0 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx700 -global-isel=1 -verify-machineinstrs < %s | FileCheck %s

; CHECK-LABEL: {{^}}other_constant:
; CHECK-NOT: _legacy_f32
; CHECK: v_cndmask_b32
define float @other_constant(float %x) {
  %c = fcmp olt float %x, 2.0
  %r = select i1 %c, float %x, float -2.0
  ret float %r
}

; CHECK-LABEL: {{^}}other_zero:
; CHECK-NOT: _legacy_f32
; CHECK: v_cndmask_b32
define float @other_zero(float %x) {
  %c = fcmp olt float %x, 0.0
  %neg = fneg float %x
  %r = select i1 %c, float %neg, float 0.0
  ret float %r
}

; CHECK-LABEL: {{^}}first_of_equals:
; CHECK-NOT: _legacy_f32
; CHECK: v_cndmask_b32
define float @first_of_equals(float %x, float %y) {
  %c = fcmp ole float %x, %y
  %r = select i1 %c, float %x, float %y
  ret float %r
}

; CHECK-LABEL: {{^}}second_of_equals:
; CHECK: v_min_legacy_f32{{.*}} v0, v0, v1
define float @second_of_equals(float %x, float %y) {
  %c = fcmp olt float %x, %y
  %r = select i1 %c, float %x, float %y
  ret float %r
}

; CHECK-LABEL: {{^}}negated:
; CHECK-NOT: v_max_legacy_f32
; CHECK: s_setpc_b64
define float @negated(float %x, float %y) {
  %c = fcmp olt float %x, %y
  %min = select i1 %c, float %x, float %y
  %r = fneg float %min
  ret float %r
}
