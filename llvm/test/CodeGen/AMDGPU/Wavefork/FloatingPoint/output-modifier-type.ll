; A clamp or a multiplication by 2 becomes an output modifier only of an
; instruction whose result has the same type.

; RUN: llc -global-isel=0 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 < %s | FileCheck %s
; RUN: llc -global-isel=1 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 < %s | FileCheck %s
; RUN: %run_everywhere %s | FileCheck --match-full-lines --check-prefix=EXEC %s

; The sum is 0x40004400, whose low half is 4.0.
; KERNEL: clamp_half_of_float --arg=out:f16:1 --arg=f32:1 --arg=f32:1.004150390625
; EXEC: clamp_half_of_float: 1
; CHECK-LABEL: {{^}}clamp_half_of_float:
; CHECK: v_add_f32_e32 [[X:v[0-9]+]],
; CHECK: v_max_f16_e64 v{{[0-9]+}}, [[X]], [[X]] clamp
define amdgpu_kernel void @clamp_half_of_float(ptr addrspace(1) %out, float %a, float %b) {
  %sum = fadd float %a, %b
  %halves = bitcast float %sum to <2 x half>
  %low = extractelement <2 x half> %halves, i32 0
  %r = call nnan half @llvm.amdgcn.fmed3.f16(half %low, half 0.0, half 1.0)
  store half %r, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: {{^}}clamp_float_of_pair:
; CHECK: v_cvt_pkrtz_f16_f32 v0, v0, v1{{$}}
; CHECK: v_max_f32_e64 v0, v0, v0 clamp
define float @clamp_float_of_pair(float %a, float %b) {
  %pair = call <2 x half> @llvm.amdgcn.cvt.pkrtz(float %a, float %b)
  %x = bitcast <2 x half> %pair to float
  %r = call nnan float @llvm.amdgcn.fmed3.f32(float %x, float 0.0, float 1.0)
  ret float %r
}

; CHECK-LABEL: {{^}}clamp_conversion:
; CHECK: v_cvt_f16_f32_e64 v0, v0 clamp
define half @clamp_conversion(float %a) {
  %x = fptrunc float %a to half
  %r = call nnan half @llvm.amdgcn.fmed3.f16(half %x, half 0.0, half 1.0)
  ret half %r
}

; CHECK-LABEL: {{^}}double_half_of_float:
; CHECK: v_add_f32_e32 v0, v0, v1
; CHECK: v_{{add|mul}}_f16_e32 v0,
define half @double_half_of_float(float %a, float %b) #0 {
  %sum = fadd float %a, %b
  %halves = bitcast float %sum to <2 x half>
  %low = extractelement <2 x half> %halves, i32 0
  %r = fmul nsz half %low, 2.0
  ret half %r
}

; CHECK-LABEL: {{^}}double_bits_of_integer:
; CHECK: v_cvt_i32_f32_e32 v0, v0
; CHECK: v_{{add|mul}}_f32_e32 v0,
define float @double_bits_of_integer(float %a) #0 {
  %i = fptosi float %a to i32
  %x = bitcast i32 %i to float
  %r = fmul nsz float %x, 2.0
  ret float %r
}

; CHECK-LABEL: {{^}}double_conversion:
; CHECK: v_cvt_f32_i32_e64 v0, v0 mul:2
define float @double_conversion(i32 %a) #0 {
  %x = sitofp i32 %a to float
  %r = fmul nsz float %x, 2.0
  ret float %r
}

attributes #0 = { "amdgpu-ieee"="false" "denormal-fp-math"="preserve-sign,preserve-sign" "no-signed-zeros-fp-math"="true" }
