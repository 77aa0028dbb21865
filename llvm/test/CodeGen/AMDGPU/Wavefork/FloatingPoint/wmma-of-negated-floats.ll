; A WMMA does not negate every half for a negation of floats.

; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1201 -global-isel=0 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1201 -global-isel=1 -verify-machineinstrs < %s | FileCheck %s

; CHECK-LABEL: {{^}}factor:
; CHECK: v_wmma_f32_16x16x16_f16
; CHECK-NOT: neg_
; CHECK: s_setpc_b64
define <8 x float> @factor(<4 x float> %x, <8 x half> %b, <8 x float> %c) {
  %neg = fneg <4 x float> %x
  %a = bitcast <4 x float> %neg to <8 x half>
  %r = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.f16(<8 x half> %a, <8 x half> %b, <8 x float> %c)
  ret <8 x float> %r
}

; CHECK-LABEL: {{^}}addend:
; CHECK: v_wmma_f16_16x16x16_f16
; CHECK-NOT: neg_
; CHECK: s_setpc_b64
define <8 x half> @addend(<8 x half> %a, <8 x half> %b, <4 x float> %x) {
  %neg = fneg <4 x float> %x
  %c = bitcast <4 x float> %neg to <8 x half>
  %r = call <8 x half> @llvm.amdgcn.wmma.f16.16x16x16.f16(<8 x half> %a, <8 x half> %b, <8 x half> %c, i1 false)
  ret <8 x half> %r
}
