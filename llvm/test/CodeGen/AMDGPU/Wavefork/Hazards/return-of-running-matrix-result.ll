; The caller may read a result in its next instruction, so a matrix instruction
; must have ended when its function returns.

; RUN: split-file %s %t
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 %t/mfma.ll -o - | FileCheck %s --check-prefix=MFMA
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel %t/mfma.ll -o - | FileCheck %s --check-prefix=MFMA
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 %t/wmma.ll -o - | FileCheck %s --check-prefix=WMMA

; MFMA:      v_mfma_f32_16x16x16_f16 v[0:3]
; MFMA-NEXT: s_nop 5
; MFMA-NEXT: s_setpc_b64

; WMMA:         v_wmma_f32_16x16x32_f16 v[0:7]
; WMMA-COUNT-5: v_nop
; WMMA-NEXT:    s_set_pc_i64

;--- mfma.ll
define <4 x float> @f(<4 x float> %c, <4 x half> %a, <4 x half> %b) "amdgpu-agpr-alloc"="0" {
  %d = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a, <4 x half> %b, <4 x float> %c, i32 0, i32 0, i32 0)
  ret <4 x float> %d
}

;--- wmma.ll
define <8 x float> @f(<8 x float> %c, <16 x half> %a) {
  %d = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x32.f16.v8f32.v16f16(i1 false, <16 x half> %a, i1 false, <16 x half> %a, i16 0, <8 x float> %c, i1 false, i1 false)
  ret <8 x float> %d
}
