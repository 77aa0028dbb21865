; RUN: llc -mtriple=amdgcn -mcpu=gfx803 < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn -mcpu=gfx803 -global-isel < %s | FileCheck %s

; GFX8 has GFX9's encodings, but not its three-operand integer instructions.

; CHECK-LABEL: {{^}}or3:
; CHECK-COUNT-2: v_or_b32_e32
define i32 @or3(i32 %a, i32 %b, i32 %c) {
  %inner = or i32 %a, %b
  %outer = or i32 %inner, %c
  ret i32 %outer
}

; CHECK-LABEL: {{^}}shift_or:
; CHECK: v_lshlrev_b32_e32
; CHECK: v_or_b32_e32
define i32 @shift_or(i32 %a, i32 %b, i32 %c) {
  %inner = shl i32 %a, %b
  %outer = or i32 %inner, %c
  ret i32 %outer
}
