; A compare of a select of two constants looks at all of their bits, not only at
; the low 64. GlobalISel has no such fold.

; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -global-isel=0 -start-before=amdgpu-isel < %s | FileCheck %s

; CHECK-LABEL: {{^}}same_low_words:
; CHECK: v_cmp_lt_u32
; CHECK-NOT: v_cmp
; CHECK: s_setpc_b64
define i1 @same_low_words(i32 %x, i32 %y) {
  %less = icmp ult i32 %x, %y
  %chosen = select i1 %less, i256 u0x1111111122222222444444446666666677777777888888880000000000000007, i256 u0x3333333355555555abcdef011234567899999999aaaaaaab0000000000000007
  %first = icmp eq i256 %chosen, u0x1111111122222222444444446666666677777777888888880000000000000007
  ret i1 %first
}
