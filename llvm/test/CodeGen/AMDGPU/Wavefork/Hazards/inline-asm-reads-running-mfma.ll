; Inline assembly may read the result of a 4-pass MFMA only after 7 wait
; states.

; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 %s -o %t.s
; RUN: awk 'on&&/v_add_f32/{hit=1;exit} on&&/^\t[a-z]/{n+=$1=="s_nop"?$2+1:1} /v_mfma/{on=1} \
; RUN:   END{print n+0,"between, need 7";exit !(hit&&n>=7)}' %t.s
; RUN: llc -global-isel -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 %s -o %t.s
; RUN: awk 'on&&/v_add_f32/{hit=1;exit} on&&/^\t[a-z]/{n+=$1=="s_nop"?$2+1:1} /v_mfma/{on=1} \
; RUN:   END{print n+0,"between, need 7";exit !(hit&&n>=7)}' %t.s


define float @f(<4 x half> %a, <4 x half> %b) "amdgpu-agpr-alloc"="0" {
  %d = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a, <4 x half> %b, <4 x float> zeroinitializer, i32 0, i32 0, i32 0)
  %e = extractelement <4 x float> %d, i32 0
  %r = call float asm "v_add_f32 $0, $1, $1", "=v,v"(float %e)
  ret float %r
}
