; The assembler takes the image instructions that the compiler prints, and
; encodes them in the same way.

; DEFINE: %{gpu} =
; DEFINE: %{llc} = llc -mtriple=amdgcn -mcpu=%{gpu} %s
; DEFINE: %{check} = %{llc} -filetype=obj -o %t.o && \
; DEFINE:   %{llc} -o - | llvm-mc -triple=amdgcn -mcpu=%{gpu} -filetype=obj -o %t.mc.o && \
; DEFINE:   llvm-objcopy -O binary -j .text %t.o %t.text && \
; DEFINE:   llvm-objcopy -O binary -j .text %t.mc.o %t.mc.text && \
; DEFINE:   cmp %t.text %t.mc.text && %{llc} -o - | FileCheck %s

; REDEFINE: %{gpu} = gfx810
; RUN: %{check}
; REDEFINE: %{gpu} = gfx900
; RUN: %{check}
; REDEFINE: %{gpu} = gfx1100
; RUN: %{check}

; CHECK: image_load v[0:1], {{.*}} dmask:0x1 {{.*}}lwe
define amdgpu_ps <2 x float> @lwe(<8 x i32> inreg %image, i32 %x) {
  %r = call { float, i32 } @llvm.amdgcn.image.load.1d(i32 1, i32 %x, <8 x i32> %image, i32 2, i32 0)
  %value = extractvalue { float, i32 } %r, 0
  %status = extractvalue { float, i32 } %r, 1
  %bits = bitcast i32 %status to float
  %first = insertelement <2 x float> poison, float %value, i32 0
  %both = insertelement <2 x float> %first, float %bits, i32 1
  ret <2 x float> %both
}

; CHECK: image_gather4 v[0:1], {{.*}} d16
define amdgpu_ps <2 x float> @gather(<8 x i32> inreg %image, <4 x i32> inreg %sampler, float %s, float %t) {
  %r = call <4 x half> @llvm.amdgcn.image.gather4.2d(i32 1, float %s, float %t, <8 x i32> %image, <4 x i32> %sampler, i1 false, i32 0, i32 0)
  %bits = bitcast <4 x half> %r to <2 x float>
  ret <2 x float> %bits
}

; CHECK: image_store v[0:1], {{.*}} dmask:0xf {{.*}}d16
define amdgpu_ps void @store(<8 x i32> inreg %image, <2 x i32> %bits, i32 %x) {
  %data = bitcast <2 x i32> %bits to <4 x half>
  call void @llvm.amdgcn.image.store.1d(<4 x half> %data, i32 15, i32 %x, <8 x i32> %image, i32 0, i32 0)
  ret void
}
