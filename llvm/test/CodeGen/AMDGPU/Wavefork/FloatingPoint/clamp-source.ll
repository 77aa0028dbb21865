; A clamp applies to its own operand, with that operand's modifiers.

; RUN: llc -global-isel=0 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck %s
; RUN: llc -global-isel=1 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck %s
; RUN: %run_everywhere %s | FileCheck --match-full-lines --check-prefix=EXEC %s

; KERNEL: max_neg --arg=out:f32:1 --arg=f32:0.25 --arg=f32:-0.75
; EXEC: max_neg: 0.5
; CHECK-LABEL: {{^}}max_neg:
; CHECK: v_max_f32_e64 v{{[0-9]+}}, [[X:v[0-9]+]], -[[X]] clamp
define amdgpu_kernel void @max_neg(ptr addrspace(1) %out, float %a, float %b) {
  %x = fadd nnan float %a, %b
  %n = fneg float %x
  %m = call nnan float @llvm.maxnum.f32(float %x, float %n)
  %r = call nnan float @llvm.amdgcn.fmed3.f32(float %m, float 0.0, float 1.0)
  store float %r, ptr addrspace(1) %out
  ret void
}

; KERNEL: max_abs_f64 --arg=out:f64:1 --arg=f64:0.25 --arg=f64:-0.75
; EXEC: max_abs_f64: 0.5
define amdgpu_kernel void @max_abs_f64(ptr addrspace(1) %out, double %a, double %b) {
  %x = fadd nnan double %a, %b
  %abs = call nnan double @llvm.fabs.f64(double %x)
  %m = call nnan double @llvm.maxnum.f64(double %abs, double %x)
  %low = call nnan double @llvm.maxnum.f64(double %m, double 0.0)
  %r = call nnan double @llvm.minnum.f64(double %low, double 1.0)
  store double %r, ptr addrspace(1) %out
  ret void
}

; KERNEL: max_swapped --arg=inout:f16:0.125,0.25
; EXEC: max_swapped: 0.5 0.5
define amdgpu_kernel void @max_swapped(ptr addrspace(1) %p) {
  %a = load volatile <2 x half>, ptr addrspace(1) %p
  %x = fadd nnan <2 x half> %a, %a
  %swapped = shufflevector <2 x half> %x, <2 x half> poison, <2 x i32> <i32 1, i32 0>
  %m = call nnan <2 x half> @llvm.maxnum.v2f16(<2 x half> %x, <2 x half> %swapped)
  %low = call nnan <2 x half> @llvm.maxnum.v2f16(<2 x half> %m, <2 x half> zeroinitializer)
  %r = call nnan <2 x half> @llvm.minnum.v2f16(<2 x half> %low, <2 x half> splat (half 1.0))
  store <2 x half> %r, ptr addrspace(1) %p
  ret void
}

; CHECK-LABEL: {{^}}plain:
; CHECK: v_add_f32_e64 v0, v0, v1 clamp
; CHECK-NEXT: s_setpc_b64
define float @plain(float %a, float %b) {
  %x = fadd float %a, %b
  %r = call float @llvm.amdgcn.fmed3.f32(float %x, float 0.0, float 1.0)
  ret float %r
}
