; A negation moves into the operands of a med3 only if none can be a NaN.

; RUN: llc -global-isel=0 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck %s
; RUN: llc -global-isel=1 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck %s
; RUN: %run_everywhere %s | FileCheck --match-full-lines --check-prefix=EXEC %s

; CHECK-LABEL: {{^}}maybe_nan:
; CHECK: v_med3_f32 v0, v0, v1, v2
; CHECK-NEXT: v_xor_b32_e32 v0, 0x80000000, v0
define float @maybe_nan(float %a, float %b, float %c) {
  %m = call float @llvm.amdgcn.fmed3.f32(float %a, float %b, float %c)
  %n = fneg nnan float %m
  ret float %n
}

; CHECK-LABEL: {{^}}maybe_nan_f16:
; CHECK: v_med3_f16 v0, v0, v1, v2
; CHECK: v_xor_b32_e32 v0, 0x8000, v0
define half @maybe_nan_f16(half %a, half %b, half %c) {
  %m = call half @llvm.amdgcn.fmed3.f16(half %a, half %b, half %c)
  %n = fneg half %m
  ret half %n
}

; CHECK-LABEL: {{^}}flag:
; CHECK: v_med3_f32 v0, -v0, -v1, -v2
; CHECK-NEXT: s_setpc_b64
define float @flag(float %a, float %b, float %c) {
  %m = call nnan float @llvm.amdgcn.fmed3.f32(float %a, float %b, float %c)
  %n = fneg float %m
  ret float %n
}

; CHECK-LABEL: {{^}}known_operands:
; CHECK: v_med3_f32 v0, {{-?}}v0, -2.0, -4.0
; CHECK-NEXT: s_setpc_b64
define float @known_operands(float %a, float %b) {
  %x = fadd nnan float %a, %b
  %m = call float @llvm.amdgcn.fmed3.f32(float %x, float 2.0, float 4.0)
  %n = fneg float %m
  ret float %n
}

; KERNEL: intrinsic --arg=out:f32:1 --arg=f32:nan --arg=f32:3 --arg=f32:5
; EXEC: intrinsic: -3
define amdgpu_kernel void @intrinsic(ptr addrspace(1) %out, float %a, float %b, float %c) {
  %m = call float @llvm.amdgcn.fmed3.f32(float %a, float %b, float %c)
  %n = fneg float %m
  store float %n, ptr addrspace(1) %out
  ret void
}

; KERNEL: min_of_max --arg=out:f32:2 --arg=f32:nan
; EXEC: min_of_max: -2 -2
define amdgpu_kernel void @min_of_max(ptr addrspace(1) %out, float %a) {
  %x = fadd float %a, 1.0
  %max = call float @llvm.maxnum.f32(float %x, float 2.0)
  %min = call float @llvm.minnum.f32(float %max, float 4.0)
  %n = fneg float %min
  store volatile float %n, ptr addrspace(1) %out
  %second = getelementptr float, ptr addrspace(1) %out, i32 1
  store volatile float %n, ptr addrspace(1) %second
  ret void
}
