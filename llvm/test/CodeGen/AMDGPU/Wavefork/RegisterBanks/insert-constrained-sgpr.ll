; A uniform value stays in its SGPR when it is also put into a divergent vector.

; RUN: llc -global-isel -mtriple=amdgcn-amd-amdpal -mcpu=gfx942 -verify-machineinstrs < %s | FileCheck %s

; CHECK-LABEL: {{^}}insert:
; CHECK: s_bfe_u32 s{{[0-9]+}}, s0,
define amdgpu_ps <4 x float> @insert(i32 inreg %x, <4 x i32> %vector) {
  %shifted = lshr i32 %x, 3
  %index = and i32 %shifted, 3
  %changed = insertelement <4 x i32> %vector, i32 %x, i32 %index
  %r = bitcast <4 x i32> %changed to <4 x float>
  ret <4 x float> %r
}
