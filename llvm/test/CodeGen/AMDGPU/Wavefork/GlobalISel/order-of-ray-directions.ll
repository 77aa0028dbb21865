; A ray's 16-bit direction goes in the low half of each word, and its inverse in the high half.

; RUN: llc -global-isel=0 -mtriple=amdgcn -mcpu=gfx1100 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -global-isel=1 -mtriple=amdgcn -mcpu=gfx1100 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -global-isel=0 -mtriple=amdgcn -mcpu=gfx1201 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -global-isel=1 -mtriple=amdgcn -mcpu=gfx1201 -verify-machineinstrs < %s | FileCheck %s

; CHECK-LABEL: intersect:
; CHECK: 0x40003c00
; CHECK-NOT: 0x3c004000
; CHECK: image_bvh_intersect_ray
define amdgpu_ps <4 x float> @intersect(i32 %node, float %extent, <3 x float> %origin, <4 x i32> inreg %tree) {
  %hit = call <4 x i32> @llvm.amdgcn.image.bvh.intersect.ray.i32.v3f16(i32 %node, float %extent, <3 x float> %origin, <3 x half> splat (half 1.0), <3 x half> splat (half 2.0), <4 x i32> %tree)
  %r = bitcast <4 x i32> %hit to <4 x float>
  ret <4 x float> %r
}
