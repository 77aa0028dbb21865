; A scalar buffer load reads the dwords of its type, whatever its elements are.

; RUN: llc -global-isel=0 -mtriple=amdgcn -mcpu=gfx900 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -global-isel=1 -mtriple=amdgcn -mcpu=gfx900 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -global-isel=0 -mtriple=amdgcn -mcpu=gfx1200 -verify-machineinstrs < %s | FileCheck --check-prefix=GFX12 %s
; RUN: llc -global-isel=1 -mtriple=amdgcn -mcpu=gfx1200 -verify-machineinstrs < %s | FileCheck --check-prefix=GFX12 %s

; CHECK-LABEL: halves:
; CHECK: buffer_load_dwordx4 v[0:3], v0, s[0:3], 0 offen{{$}}
; CHECK-NOT: buffer_load
define amdgpu_ps <4 x float> @halves(<4 x i32> inreg %buffer, i32 %offset) {
  %x = call <8 x half> @llvm.amdgcn.s.buffer.load(<4 x i32> %buffer, i32 %offset, i32 0)
  %r = bitcast <8 x half> %x to <4 x float>
  ret <4 x float> %r
}

; CHECK-LABEL: quadwords:
; CHECK-DAG: buffer_load_dwordx4 v[0:3], v{{[0-9]+}}, s[0:3], 0 offen{{$}}
; CHECK-DAG: buffer_load_dwordx4 v[4:7], v{{[0-9]+}}, s[0:3], 0 offen offset:16
define amdgpu_ps <8 x float> @quadwords(<4 x i32> inreg %buffer, i32 %offset) {
  %x = call <4 x i64> @llvm.amdgcn.s.buffer.load(<4 x i32> %buffer, i32 %offset, i32 0)
  %r = bitcast <4 x i64> %x to <8 x float>
  ret <8 x float> %r
}

; CHECK-LABEL: uniform:
; CHECK: s_buffer_load_dwordx4 s[0:3], s[0:3], s4
define amdgpu_ps <4 x i32> @uniform(<4 x i32> inreg %buffer, i32 inreg %offset) {
  %x = call <2 x double> @llvm.amdgcn.s.buffer.load(<4 x i32> %buffer, i32 %offset, i32 0)
  %r = bitcast <2 x double> %x to <4 x i32>
  ret <4 x i32> %r
}

; CHECK-LABEL: wide_integer:
; CHECK: s_buffer_load_dwordx4 s[0:3], s[0:3], s4
; GFX12-LABEL: wide_integer:
; GFX12: s_buffer_load_b128 s[0:3], s[0:3], s4
define amdgpu_ps <4 x i32> @wide_integer(<4 x i32> inreg %buffer, i32 inreg %offset) {
  %x = call i128 @llvm.amdgcn.s.buffer.load(<4 x i32> %buffer, i32 %offset, i32 0)
  %r = bitcast i128 %x to <4 x i32>
  ret <4 x i32> %r
}
