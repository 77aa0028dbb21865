; An accumulator is forwarded only between MFMAs of one kind. This pair needs
; at least 5 wait states on gfx950.

; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 %s -o %t.s
; RUN: awk 'on&&/v_mfma_f32_16x16x16_f16/{hit=1;exit} on&&/^\t[a-z]/{n+=$1=="s_nop"?$2+1:1} /v_mfma_f32_16x16x32_f16/{on=1} \
; RUN:   END{print n+0,"between, need 5";exit !(hit&&n>=5)}' %t.s
; RUN: llc -global-isel -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 %s -o %t.s
; RUN: awk 'on&&/v_mfma_f32_16x16x16_f16/{hit=1;exit} on&&/^\t[a-z]/{n+=$1=="s_nop"?$2+1:1} /v_mfma_f32_16x16x32_f16/{on=1} \
; RUN:   END{print n+0,"between, need 5";exit !(hit&&n>=5)}' %t.s


define <4 x float> @f(<8 x half> %a, <8 x half> %b, <4 x half> %c, <4 x half> %d, <4 x float> %acc) {
  %x = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %a, <8 x half> %b, <4 x float> %acc, i32 0, i32 0, i32 0)
  %y = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %c, <4 x half> %d, <4 x float> %x, i32 0, i32 0, i32 0)
  ret <4 x float> %y
}
