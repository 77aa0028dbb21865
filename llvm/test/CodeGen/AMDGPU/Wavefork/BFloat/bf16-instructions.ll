; GlobalISel selects the GPU's own instructions for bfloat, and never those for
; half. Without an error or a remark, no function fell back.

; RUN: split-file %s %t
; RUN: llc -mtriple=amdgcn -mcpu=gfx950 < %t/both.ll | FileCheck %t/both.ll
; RUN: llc -mtriple=amdgcn -mcpu=gfx950 < %t/gfx950.ll | FileCheck %t/gfx950.ll
; RUN: llc -mtriple=amdgcn -mcpu=gfx1250 < %t/both.ll | FileCheck %t/both.ll
; RUN: llc -mtriple=amdgcn -mcpu=gfx1250 < %t/gfx1250.ll | FileCheck %t/gfx1250.ll
; DEFINE: %{gisel} = llc -global-isel -mtriple=amdgcn -verify-machineinstrs
; RUN: %{gisel} -mcpu=gfx950 < %t/both.ll 2>&1 | FileCheck --implicit-check-not=remark %t/both.ll
; RUN: %{gisel} -mcpu=gfx950 -global-isel-abort=1 < %t/gfx950.ll | FileCheck %t/gfx950.ll
; RUN: %{gisel} -mcpu=gfx1250 -global-isel-abort=1 -O0 < %t/both.ll | FileCheck %t/both.ll
; RUN: %{gisel} -mcpu=gfx1250 < %t/gfx1250.ll 2>&1 | FileCheck --implicit-check-not=remark %t/gfx1250.ll
; RUN: %{gisel} -mcpu=gfx1250 -global-isel-abort=1 -mattr=+real-true16 < %t/gfx1250.ll | FileCheck %t/gfx1250.ll

;--- both.ll
; CHECK-LABEL: pair:
; CHECK: v_cvt_pk_bf16_f32 v0, v{{[0-9]}}, v{{[0-9]}}
; CHECK-NOT: v_cvt
define <2 x bfloat> @pair(float %a, float %b) {
  %x = fptrunc float %a to bfloat
  %y = fptrunc float %b to bfloat
  %low = insertelement <2 x bfloat> poison, bfloat %x, i32 0
  %r = insertelement <2 x bfloat> %low, bfloat %y, i32 1
  ret <2 x bfloat> %r
}

; CHECK-LABEL: atomics:
; CHECK: ds_pk_add_rtn_bf16
; CHECK: ds_pk_add_rtn_f16
; CHECK: buffer_atomic_pk_add_bf16
define void @atomics(ptr addrspace(3) %p, ptr addrspace(8) inreg %buffer, <2 x bfloat> %x) {
  %a = atomicrmw fadd ptr addrspace(3) %p, <2 x bfloat> %x monotonic
  %halves = bitcast <2 x bfloat> %a to <2 x half>
  %b = atomicrmw fadd ptr addrspace(3) %p, <2 x half> %halves monotonic
  %y = bitcast <2 x half> %b to <2 x bfloat>
  %c = call <2 x bfloat> @llvm.amdgcn.raw.ptr.buffer.atomic.fadd(<2 x bfloat> %y, ptr addrspace(8) %buffer, i32 0, i32 0, i32 0)
  ret void
}

;--- gfx950.ll
; CHECK-LABEL: product:
; CHECK: v_mfma_f32_32x32x16_bf16 {{.*}} cbsz:1 abid:2 blgp:3
define <16 x float> @product(<8 x bfloat> %a, <8 x bfloat> %b, <16 x float> %c) {
  %r = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.bf16(<8 x bfloat> %a, <8 x bfloat> %b, <16 x float> %c, i32 1, i32 2, i32 3)
  ret <16 x float> %r
}

; CHECK-LABEL: dots:
; CHECK: v_dot2c_f32_bf16
; CHECK: v_dot2_f32_bf16 {{.*}} clamp
define float @dots(<2 x bfloat> %a, <2 x bfloat> %b, float %c) {
  %d = call float @llvm.amdgcn.fdot2.f32.bf16(<2 x bfloat> %a, <2 x bfloat> %b, float %c, i1 false)
  %r = call float @llvm.amdgcn.fdot2.f32.bf16(<2 x bfloat> %a, <2 x bfloat> %b, float %d, i1 true)
  ret float %r
}

; CHECK-LABEL: scaled:
; CHECK: v_cvt_scalef32_pk_fp8_bf16 v0, v1, v2 op_sel:[0,0,1]
define <2 x i16> @scaled(<2 x i16> %old, <2 x bfloat> %x, float %scale) {
  %r = call <2 x i16> @llvm.amdgcn.cvt.scalef32.pk.fp8.bf16(<2 x i16> %old, <2 x bfloat> %x, float %scale, i1 true)
  ret <2 x i16> %r
}

;--- gfx1250.ll
; CHECK-LABEL: fused:
; CHECK-COUNT-2: v_pk_fma_bf16
define <4 x bfloat> @fused(<4 x bfloat> %a, <4 x bfloat> %b, <4 x bfloat> %c) {
  %product = fmul contract <4 x bfloat> %a, %b
  %r = fadd contract <4 x bfloat> %product, %c
  ret <4 x bfloat> %r
}

; CHECK-LABEL: roots:
; CHECK: v_rsq_bf16
; CHECK: v_tanh_bf16
define bfloat @roots(bfloat %x) {
  %root = call contract bfloat @llvm.sqrt(bfloat %x)
  %inverse = fdiv contract bfloat 1.0, %root
  %r = call bfloat @llvm.amdgcn.tanh(bfloat %inverse)
  ret bfloat %r
}

; CHECK-LABEL: narrowing_product:
; CHECK: v_wmma_bf16f32_16x16x32_bf16 v[{{[0-9:]+}}], v[0:7], v[8:15], v[16:23] matrix_b_reuse neg_lo:[1,0,0] neg_hi:[1,0,0]
define <8 x bfloat> @narrowing_product(<16 x bfloat> %a, <16 x bfloat> %b, <8 x float> %c) {
  %r = call <8 x bfloat> @llvm.amdgcn.wmma.bf16f32.16x16x32.bf16(i1 true, <16 x bfloat> %a, i1 false, <16 x bfloat> %b, i16 0, <8 x float> %c, i1 false, i1 true)
  ret <8 x bfloat> %r
}

; The addend has the bits of 1.0 as a half, which are no inline constant here.
; CHECK-LABEL: constant_of_half:
; CHECK: v_wmma_bf16_16x16x32_bf16 v[{{[0-9:]+}}], v[0:7], v[8:15], v[
define <8 x bfloat> @constant_of_half(<16 x bfloat> %a, <16 x bfloat> %b) {
  %c = bitcast <8 x half> splat (half 1.0) to <8 x bfloat>
  %r = call <8 x bfloat> @llvm.amdgcn.wmma.bf16.16x16x32.bf16(i1 false, <16 x bfloat> %a, i1 false, <16 x bfloat> %b, i16 0, <8 x bfloat> %c, i1 false, i1 false)
  ret <8 x bfloat> %r
}
