; The lowest N-bit number divided by -1 in a wider type needs N + 1 bits.
; divrem-narrow-exec.ll checks the values.

; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel=0 < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel=1 < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -amdgpu-codegenprepare-disable-idiv-expansion < %s | FileCheck %s

; CHECK-LABEL: {{^}}bytes:
; CHECK: v_rcp
; CHECK: v_bfe_i32 v0, v{{[0-9]+}}, 0, 9
define i32 @bytes(i8 %a, i8 %b) {
  %x = sext i8 %a to i32
  %y = sext i8 %b to i32
  %q = sdiv i32 %x, %y
  ret i32 %q
}

; CHECK-LABEL: {{^}}shorts:
; CHECK: v_rcp
; CHECK: v_bfe_i32 v0, v{{[0-9]+}}, 0, 17
define i32 @shorts(i16 %a, i16 %b) {
  %x = sext i16 %a to i32
  %y = sext i16 %b to i32
  %q = sdiv i32 %x, %y
  ret i32 %q
}

; A divisor that cannot be -1 needs no further bit.
; CHECK-LABEL: {{^}}even_divisor:
; CHECK: v_rcp
; CHECK: v_bfe_i32 v0, v{{[0-9]+}}, 0, 16
define i32 @even_divisor(i16 %a, i16 %b) {
  %x = sext i16 %a to i32
  %wide = sext i16 %b to i32
  %y = and i32 %wide, -2
  %q = sdiv i32 %x, %y
  ret i32 %q
}
