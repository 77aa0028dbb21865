; Two selects in a row are not v_min3_f32 or v_max3_f32, which treat a NaN differently.

; RUN: llc -global-isel=0 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx700 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -global-isel=1 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx700 -verify-machineinstrs < %s | FileCheck %s

; CHECK-LABEL: {{^}}least:
; CHECK-NOT: v_min3
; CHECK: s_setpc_b64
define float @least(float %a, float %b, float %c) {
  %p = fcmp olt float %a, %b
  %s = select i1 %p, float %a, float %b
  %q = fcmp olt float %s, %c
  %r = select i1 %q, float %s, float %c
  ret float %r
}

; CHECK-LABEL: {{^}}greatest:
; CHECK-NOT: v_max3
; CHECK: s_setpc_b64
define float @greatest(float %a, float %b, float %c) {
  %p = fcmp oge float %a, %b
  %s = select i1 %p, float %a, float %b
  %q = fcmp oge float %s, %c
  %r = select i1 %q, float %s, float %c
  ret float %r
}
