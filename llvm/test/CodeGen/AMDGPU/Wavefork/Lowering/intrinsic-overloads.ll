; Overloads without an instruction of their own compile to one that assembles.

; RUN: split-file %s %t
; DEFINE: %{gpu} =
; DEFINE: %{test} = llc -mtriple=amdgcn -mcpu=%{gpu} -verify-machineinstrs %t/%{gpu}.ll -o %t.s
; DEFINE: %{check} = FileCheck --input-file=%t.s %t/%{gpu}.ll && llvm-mc -triple=amdgcn -mcpu=%{gpu} -filetype=null %t.s
; REDEFINE: %{gpu} = gfx1030
; RUN: %{test} -global-isel=0 && %{check}
; RUN: %{test} -global-isel=1 && %{check}
; REDEFINE: %{gpu} = gfx1250
; RUN: %{test} -global-isel=0 && %{check}
; RUN: %{test} -global-isel=1 && %{check}

;--- gfx1030.ll
; CHECK-LABEL: tbuffer_i16:
; CHECK: tbuffer_load_format_d16_xy v0,
; CHECK: tbuffer_store_format_d16_x v1,
define <2 x i16> @tbuffer_i16(ptr addrspace(8) inreg %buffer, i32 %i, i16 %x) {
  %r = call <2 x i16> @llvm.amdgcn.raw.ptr.tbuffer.load(ptr addrspace(8) %buffer, i32 %i, i32 0, i32 27, i32 0)
  call void @llvm.amdgcn.raw.ptr.tbuffer.store(i16 %x, ptr addrspace(8) %buffer, i32 0, i32 0, i32 27, i32 0)
  ret <2 x i16> %r
}

; CHECK-LABEL: image_i16:
; CHECK: image_load v0, v0, {{.*}} dmask:0x3 {{.*}} d16
define <2 x i16> @image_i16(<8 x i32> inreg %image, i32 %i) {
  %r = call <2 x i16> @llvm.amdgcn.image.load.1d(i32 3, i32 %i, <8 x i32> %image, i32 0, i32 0)
  ret <2 x i16> %r
}

; CHECK-LABEL: store_wider_than_dmask:
; CHECK: image_store v[0:1], v4, {{.*}} dmask:0x5
define void @store_wider_than_dmask(<8 x i32> inreg %image, <4 x float> %x, i32 %i) {
  call void @llvm.amdgcn.image.store.1d(<4 x float> %x, i32 5, i32 %i, <8 x i32> %image, i32 0, i32 0)
  ret void
}

; CHECK-LABEL: no_result_no_mask:
; CHECK: image_sample off, v0, {{.*}} dmask:0x1
define void @no_result_no_mask(<8 x i32> inreg %image, <4 x i32> inreg %sampler, float %x) {
  call void @llvm.amdgcn.image.sample.1d.nortn(i32 0, float %x, <8 x i32> %image, <4 x i32> %sampler, i1 0, i32 0, i32 0)
  ret void
}

; CHECK-LABEL: compare_bfloat:
; CHECK: v_cmp_{{lt|gt}}_f32
define i32 @compare_bfloat(bfloat %a, bfloat %b) {
  %r = call i32 @llvm.amdgcn.fcmp(bfloat %a, bfloat %b, i32 4)
  ret i32 %r
}

;--- gfx1250.ll
; CHECK-LABEL: matrix_wider_than_format:
; CHECK: v_wmma_f32_16x16x128_f8f6f4 v[0:7], v[8:19], v[8:15], v[0:7] matrix_a_fmt:MATRIX_FMT_FP6 matrix_b_fmt:MATRIX_FMT_FP4
define <8 x float> @matrix_wider_than_format(<8 x float> %c, <16 x i32> %a) {
  %r = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x128.f8f6f4(i32 2, <16 x i32> %a, i32 4, <16 x i32> %a, i16 0, <8 x float> %c)
  ret <8 x float> %r
}

; CHECK-LABEL: sparse_index_vector:
; CHECK: v_swmmac_f32_16x16x128_fp8_fp8 v[0:7], v[8:15], v[8:23], v[24:25]
define <8 x float> @sparse_index_vector(<8 x float> %c, <16 x i32> %b, <2 x i32> %index) {
  %a = shufflevector <16 x i32> %b, <16 x i32> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %r = call <8 x float> @llvm.amdgcn.swmmac.f32.16x16x128.fp8.fp8(<8 x i32> %a, <16 x i32> %b, <8 x float> %c, <2 x i32> %index, i1 0, i1 0)
  ret <8 x float> %r
}

; CHECK-LABEL: sparse_index_wide:
; CHECK: v_swmmac_f32_16x16x64_f16 v[0:7], {{.*}}, v8{{$}}
define <8 x float> @sparse_index_wide(<8 x float> %c, i64 %index) {
  %r = call <8 x float> @llvm.amdgcn.swmmac.f32.16x16x64.f16(i1 0, <16 x half> zeroinitializer, i1 0, <32 x half> zeroinitializer, <8 x float> %c, i64 %index, i1 0, i1 0)
  ret <8 x float> %r
}
