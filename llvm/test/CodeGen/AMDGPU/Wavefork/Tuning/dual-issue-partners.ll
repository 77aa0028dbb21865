; The products of a small matrix multiplication all find a partner.

; RUN: llc -global-isel=0 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -global-isel=1 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -verify-machineinstrs < %s | FileCheck %s
; RUN: %run_everywhere %s | FileCheck --match-full-lines --check-prefix=EXEC %s

; CHECK-LABEL: {{^}}two_steps:
; CHECK-NOT: v_fmac_f32
; CHECK: s_setpc_b64
define <8 x float> @two_steps(<8 x float> %sums, <4 x float> %a, <4 x float> %b) {
  %a0 = shufflevector <4 x float> %a, <4 x float> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 0, i32 1, i32 2, i32 3>
  %b0 = shufflevector <4 x float> %b, <4 x float> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 1, i32 1, i32 1, i32 1>
  %b1 = shufflevector <4 x float> %b, <4 x float> poison, <8 x i32> <i32 2, i32 2, i32 2, i32 2, i32 3, i32 3, i32 3, i32 3>
  %first = call <8 x float> @llvm.fma(<8 x float> %a0, <8 x float> %b0, <8 x float> %sums)
  %second = call <8 x float> @llvm.fma(<8 x float> %a0, <8 x float> %b1, <8 x float> %first)
  ret <8 x float> %second
}

; KERNEL: k --arg=out:f32:8
; EXEC: k: 13 25 37 49 15 29 43 57
define amdgpu_kernel void @k(ptr addrspace(1) %out) {
  %sums = call <8 x float> @two_steps(<8 x float> splat (float 1.0), <4 x float> <float 1.0, float 2.0, float 3.0, float 4.0>, <4 x float> <float 5.0, float 6.0, float 7.0, float 8.0>)
  store <8 x float> %sums, ptr addrspace(1) %out
  ret void
}
