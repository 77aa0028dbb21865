; Before gfx10, v_movreld_b32 cannot read an SGPR or a literal besides M0.

; RUN: llc -global-isel -mtriple=amdgcn -mcpu=gfx600 -verify-machineinstrs < %s | llvm-mc -triple=amdgcn -mcpu=gfx600 | FileCheck %s
; RUN: llc -global-isel -mtriple=amdgcn -mcpu=gfx803 -verify-machineinstrs -O0 < %s | llvm-mc -triple=amdgcn -mcpu=gfx803 | FileCheck %s
; RUN: llc -mtriple=amdgcn -mcpu=gfx600 -verify-machineinstrs < %s | llvm-mc -triple=amdgcn -mcpu=gfx600 | FileCheck %s

; CHECK-LABEL: scalar_value:
; CHECK: v_movreld_b32_e32 v{{[0-9]+}}, v{{[0-9]+}}
define amdgpu_ps <16 x float> @scalar_value(<16 x float> %v, float inreg %x, i32 inreg %i) {
  %r = insertelement <16 x float> %v, float %x, i32 %i
  ret <16 x float> %r
}

; CHECK-LABEL: literal_value:
; CHECK: v_movreld_b32_e32 v{{[0-9]+}}, v{{[0-9]+}}
define amdgpu_ps <16 x float> @literal_value(<16 x float> %v, i32 inreg %i) {
  %r = insertelement <16 x float> %v, float 123.0, i32 %i
  ret <16 x float> %r
}

; CHECK-LABEL: wide_value:
; CHECK-COUNT-2: v_movreld_b32_e32 v{{[0-9]+}}, v{{[0-9]+}}
define amdgpu_ps <16 x float> @wide_value(<8 x double> %v, double inreg %x, i32 inreg %i) {
  %w = insertelement <8 x double> %v, double %x, i32 %i
  %r = bitcast <8 x double> %w to <16 x float>
  ret <16 x float> %r
}
