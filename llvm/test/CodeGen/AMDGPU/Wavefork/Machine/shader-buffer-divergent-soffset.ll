; The soffset of a shader's buffer access may come from a VGPR.

; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx900 -global-isel=0 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx900 -global-isel=1 -verify-machineinstrs < %s | FileCheck %s

; Each lane is served with its own offset.
; CHECK-LABEL: shader_soffset:
; CHECK: [[LOOP:\.LBB[0-9_]+]]:
; CHECK: v_readfirstlane_b32 [[OFFSET:s[0-9]+]], [[LANES:v[0-9]+]]
; CHECK: v_cmp_eq_u32{{.*}} [[OFFSET]], [[LANES]]
; CHECK: buffer_load_dword v{{[0-9]+}}, off, s[{{[0-9:]+}}], [[OFFSET]]
; CHECK: s_cbranch_execnz [[LOOP]]
define amdgpu_ps float @shader_soffset(<4 x i32> inreg %buffer, i32 %offset) {
  %r = call float @llvm.amdgcn.raw.buffer.load(<4 x i32> %buffer, i32 0, i32 %offset, i32 0)
  ret float %r
}
