; A mixed-precision FMA reads no more SGPRs than the constant bus carries.

; RUN: llc -global-isel -mtriple=amdgcn-amd-amdpal -mcpu=gfx906 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -global-isel -mtriple=amdgcn-amd-amdpal -mcpu=gfx1100 -verify-machineinstrs < %s | FileCheck %s

; CHECK-LABEL: {{^}}uniform:
; CHECK: v_fma_mix_f32 v0, |s0|, {{.*}}, -v{{[0-9]+}}
define amdgpu_ps float @uniform(float inreg %a, half inreg %b, float inreg %c) {
  %x = call float @llvm.fabs.f32(float %a)
  %magnitude = call half @llvm.fabs.f16(half %b)
  %y = fpext half %magnitude to float
  %z = fneg float %c
  %r = call float @llvm.fma.f32(float %x, float %y, float %z)
  ret float %r
}
