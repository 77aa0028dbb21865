; The quotient estimated in floating point is corrected downwards too, if the
; dividend is large enough to need it.

; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel=0 < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel=1 < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -amdgpu-codegenprepare-disable-idiv-expansion < %s | FileCheck %s

; CHECK-LABEL: {{^}}dividend23:
; CHECK: v_trunc_f32
; CHECK: v_cmp_{{n?(gt|le|lt|ge)}}_f32{{.*}}, 0, v
; CHECK: s_setpc_b64
define i32 @dividend23(i32 %a, i32 %b) {
  %x = and i32 %a, 8388607
  %y = and i32 %b, 8388607
  %q = udiv i32 %x, %y
  ret i32 %q
}

; CHECK-LABEL: {{^}}dividend22:
; CHECK: v_trunc_f32
; CHECK: v_cmp_ge_f32
; CHECK-NOT: v_cmp
; CHECK: s_setpc_b64
define i32 @dividend22(i32 %a, i32 %b) {
  %x = and i32 %a, 4194303
  %y = and i32 %b, 8388607
  %q = udiv i32 %x, %y
  ret i32 %q
}

; Sign-extended operands are not small when they are read as unsigned.
; CHECK-LABEL: {{^}}leading_ones:
; CHECK-NOT: v_trunc_f32
; CHECK: s_setpc_b64
define i32 @leading_ones(i16 %a, i16 %b) {
  %x = sext i16 %a to i32
  %y = sext i16 %b to i32
  %q = udiv i32 %x, %y
  ret i32 %q
}
