; Two products whose sources share banks form a pair once one is commuted.

; RUN: llc -global-isel=0 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -global-isel=1 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1201 -verify-machineinstrs < %s | FileCheck %s
; RUN: %run_everywhere %s | FileCheck --match-full-lines --check-prefix=EXEC %s

; CHECK-LABEL: {{^}}products:
; CHECK: v_dual_mul_f32 v0, v0, v1 :: v_dual_mul_f32 v1, v3, v4
define <2 x float> @products(float %a, float %b, float %unused, float %d, float %c) {
  %x = fmul float %a, %b
  %y = fmul float %c, %d
  %v = insertelement <2 x float> poison, float %x, i32 0
  %w = insertelement <2 x float> %v, float %y, i32 1
  ret <2 x float> %w
}

; A difference keeps its order.
; CHECK-LABEL: {{^}}differences:
; CHECK: v_sub_f32_e32 v1, v4, v3
define <2 x float> @differences(float %a, float %b, float %unused, float %d, float %c) {
  %x = fsub float %a, %b
  %y = fsub float %c, %d
  %v = insertelement <2 x float> poison, float %x, i32 0
  %w = insertelement <2 x float> %v, float %y, i32 1
  ret <2 x float> %w
}

; KERNEL: k --arg=out:f32:4
; EXEC: k: 6 35 -1 2
define amdgpu_kernel void @k(ptr addrspace(1) %out) {
  %p = call <2 x float> @products(float 2.0, float 3.0, float 0.0, float 5.0, float 7.0)
  %d = call <2 x float> @differences(float 2.0, float 3.0, float 0.0, float 5.0, float 7.0)
  %all = shufflevector <2 x float> %p, <2 x float> %d, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  store <4 x float> %all, ptr addrspace(1) %out
  ret void
}
