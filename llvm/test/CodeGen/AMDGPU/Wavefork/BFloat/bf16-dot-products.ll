; The dot products of bfloat compile with either selector.

; RUN: llc -mtriple=amdgcn -mcpu=gfx1100 < %s | FileCheck %s
; RUN: llc -global-isel -mtriple=amdgcn -mcpu=gfx1100 < %s | FileCheck %s
; RUN: llc -global-isel -mtriple=amdgcn -mcpu=gfx1201 < %s | FileCheck %s

; CHECK-LABEL: wide:
; CHECK: v_dot2_f32_bf16
define float @wide(<2 x bfloat> %a, <2 x bfloat> %b, float %c) {
  %r = call float @llvm.amdgcn.fdot2.f32.bf16(<2 x bfloat> %a, <2 x bfloat> %b, float %c, i1 false)
  ret float %r
}

; CHECK-LABEL: narrow:
; CHECK: v_dot2_bf16_bf16
define bfloat @narrow(<2 x bfloat> %a, <2 x bfloat> %b, bfloat %c) {
  %r = call bfloat @llvm.amdgcn.fdot2.bf16.bf16(<2 x bfloat> %a, <2 x bfloat> %b, bfloat %c)
  ret bfloat %r
}
