; An operation on numbers may give a NaN, and a legacy minimum may pass one on.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx700 -global-isel=0 -verify-machineinstrs < %s | FileCheck --check-prefix=LEGACY %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx700 -global-isel=1 -verify-machineinstrs < %s | FileCheck --check-prefix=LEGACY %s
; GPUS: gfx9.*|gfx1[01].*

; LEGACY-LABEL: {{^}}quieted:
; LEGACY: v_min_legacy_f32
; LEGACY: v_mul_f32{{.*}} 1.0,
define float @quieted(float %x, float %y) {
  %c = fcmp olt float %x, %y
  %min = select i1 %c, float %x, float %y
  %r = call float @llvm.canonicalize.f32(float %min)
  ret float %r
}

; KERNEL: fraction --arg=out:f32:1 --arg=in:f32:inf
; CHECK: fraction: -2
define amdgpu_kernel void @fraction(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr float, ptr addrspace(1) %in, i32 %id
  %x = load float, ptr addrspace(1) %p
  %number = fadd nnan float %x, 1.0
  %nan = call float @llvm.amdgcn.fract.f32(float %number)
  %median = call float @llvm.amdgcn.fmed3.f32(float %nan, float 2.0, float 4.0)
  %r = fneg float %median
  store float %r, ptr addrspace(1) %out
  ret void
}
