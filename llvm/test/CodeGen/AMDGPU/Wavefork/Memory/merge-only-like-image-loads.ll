; Two image loads merge only if they differ in nothing but their components, and
; each component has its own register.
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1030 -global-isel=0 < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1030 -global-isel=1 < %s | FileCheck %s

; CHECK-LABEL: {{^}}dimensions:
; CHECK-DAG: image_load {{.*}} dmask:0x1 dim:SQ_RSRC_IMG_2D
; CHECK-DAG: image_load {{.*}} dmask:0x2 dim:SQ_RSRC_IMG_1D_ARRAY
define amdgpu_ps float @dimensions(<8 x i32> inreg %image, i32 %s, i32 %t) {
  %a = call float @llvm.amdgcn.image.load.2d.f32.i32(i32 1, i32 %s, i32 %t, <8 x i32> %image, i32 0, i32 0)
  %b = call float @llvm.amdgcn.image.load.1darray.f32.i32(i32 2, i32 %s, i32 %t, <8 x i32> %image, i32 0, i32 0)
  %r = fadd float %a, %b
  ret float %r
}

; CHECK-LABEL: {{^}}halves:
; CHECK-DAG: image_load {{.*}} dmask:0x1 {{.*}} d16
; CHECK-DAG: image_load {{.*}} dmask:0x2 {{.*}} d16
define amdgpu_ps half @halves(<8 x i32> inreg %image, i32 %s) {
  %a = call half @llvm.amdgcn.image.load.1d.f16.i32(i32 1, i32 %s, <8 x i32> %image, i32 0, i32 0)
  %b = call half @llvm.amdgcn.image.load.1d.f16.i32(i32 2, i32 %s, <8 x i32> %image, i32 0, i32 0)
  %r = fadd half %a, %b
  ret half %r
}

; CHECK-LABEL: {{^}}status:
; CHECK: image_load {{.*}} dmask:0x2 {{.*}} tfe
define amdgpu_ps float @status(<8 x i32> inreg %image, i32 %s) {
  %a = call float @llvm.amdgcn.image.load.1d.f32.i32(i32 1, i32 %s, <8 x i32> %image, i32 0, i32 0)
  %b = call { float, i32 } @llvm.amdgcn.image.load.1d.sl_f32i32s.i32(i32 2, i32 %s, <8 x i32> %image, i32 1, i32 0)
  %status = extractvalue { float, i32 } %b, 1
  %value = extractvalue { float, i32 } %b, 0
  %failed = icmp ne i32 %status, 0
  %r = select i1 %failed, float %a, float %value
  ret float %r
}
