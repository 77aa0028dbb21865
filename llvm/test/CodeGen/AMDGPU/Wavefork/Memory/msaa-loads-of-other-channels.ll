; Loads of two fragments are merged only if they read the same channels, and
; their results hold nothing else.

; RUN: opt -mtriple=amdgcn-amd-amdpal -mcpu=gfx1150 -passes=amdgpu-image-intrinsic-opt -S %s | FileCheck %s

; CHECK-LABEL: @red_and_green(
; CHECK: %a = call {{.*}}image.load.2dmsaa{{.*}}(i32 1,
; CHECK: %b = call {{.*}}image.load.2dmsaa{{.*}}(i32 2,
define void @red_and_green(<8 x i32> inreg %image, i32 %x, i32 %y, ptr %p) {
  %a = call float @llvm.amdgcn.image.load.2dmsaa(i32 1, i32 %x, i32 %y, i32 0, <8 x i32> %image, i32 0, i32 0)
  %b = call float @llvm.amdgcn.image.load.2dmsaa(i32 2, i32 %x, i32 %y, i32 1, <8 x i32> %image, i32 0, i32 0)
  store volatile float %a, ptr %p
  store volatile float %b, ptr %p
  ret void
}

; CHECK-LABEL: @status(
; CHECK: %a = call {{.*}}image.load.2dmsaa{{.*}}(i32 1,
; CHECK: %b = call {{.*}}image.load.2dmsaa{{.*}}(i32 1,
define void @status(<8 x i32> inreg %image, i32 %x, i32 %y, ptr %p) {
  %a = call { float, i32 } @llvm.amdgcn.image.load.2dmsaa(i32 1, i32 %x, i32 %y, i32 0, <8 x i32> %image, i32 1, i32 0)
  %b = call { float, i32 } @llvm.amdgcn.image.load.2dmsaa(i32 1, i32 %x, i32 %y, i32 1, <8 x i32> %image, i32 1, i32 0)
  store volatile { float, i32 } %a, ptr %p
  store volatile { float, i32 } %b, ptr %p
  ret void
}

; CHECK-LABEL: @wider_result(
; CHECK: %a = call {{.*}}image.load.2dmsaa{{.*}}(i32 1,
; CHECK: %b = call {{.*}}image.load.2dmsaa{{.*}}(i32 1,
define void @wider_result(<8 x i32> inreg %image, i32 %x, i32 %y, ptr %p) {
  %a = call <2 x float> @llvm.amdgcn.image.load.2dmsaa(i32 1, i32 %x, i32 %y, i32 0, <8 x i32> %image, i32 0, i32 0)
  %b = call <2 x float> @llvm.amdgcn.image.load.2dmsaa(i32 1, i32 %x, i32 %y, i32 1, <8 x i32> %image, i32 0, i32 0)
  store volatile <2 x float> %a, ptr %p
  store volatile <2 x float> %b, ptr %p
  ret void
}
