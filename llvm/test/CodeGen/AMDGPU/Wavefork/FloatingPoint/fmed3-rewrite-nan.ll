; Forming or expanding a med3 keeps the result for a NaN.

; RUN: llc -global-isel=0 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx803 < %s | FileCheck %s
; RUN: llc -global-isel=1 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx803 < %s | FileCheck %s
; RUN: %run_everywhere %s | FileCheck --match-full-lines --check-prefix=EXEC %s

; CHECK-LABEL: {{^}}promoted:
; CHECK: v_med3_f32
define half @promoted(half %a, half %b, half %c) {
  %x = fpext half %a to float
  %y = fpext half %b to float
  %z = fpext half %c to float
  %m = call float @llvm.amdgcn.fmed3.f32(float %x, float %y, float %z)
  %r = fptrunc float %m to half
  ret half %r
}

; CHECK-LABEL: {{^}}promoted_nnan:
; CHECK-NOT: v_med3
; CHECK: v_min_f16
; CHECK-NOT: v_med3
; CHECK: s_setpc_b64
define half @promoted_nnan(half %a, half %b, half %c) {
  %x = fpext half %a to float
  %y = fpext half %b to float
  %z = fpext half %c to float
  %m = call nnan float @llvm.amdgcn.fmed3.f32(float %x, float %y, float %z)
  %r = fptrunc float %m to half
  ret half %r
}

; CHECK-LABEL: {{^}}clamp_passes_nan:
; CHECK: v_med3_f32 v0, 0, 1.0, v0
define float @clamp_passes_nan(float %a) "amdgpu-dx10-clamp"="false" {
  %r = call float @llvm.amdgcn.fmed3.f32(float 0.0, float 1.0, float %a)
  ret float %r
}

; KERNEL: max_of_min --arg=out:f32:2 --arg=f32:nan
; EXEC: max_of_min: 4 1
; CHECK-LABEL: {{^}}max_of_min:
; CHECK-NOT: {{v_med3|clamp$}}
; CHECK: s_endpgm
define amdgpu_kernel void @max_of_min(ptr addrspace(1) %out, float %a) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %lane = uitofp i32 %id to float
  %x = fadd float %a, %lane
  %min = call float @llvm.minnum.f32(float %x, float 4.0)
  %med = call nnan float @llvm.maxnum.f32(float %min, float 2.0)
  store volatile float %med, ptr addrspace(1) %out
  %one = call float @llvm.minnum.f32(float %x, float 1.0)
  %clamp = call nnan float @llvm.maxnum.f32(float %one, float 0.0)
  %second = getelementptr float, ptr addrspace(1) %out, i32 1
  store volatile float %clamp, ptr addrspace(1) %second
  ret void
}
