; A transcendental is a VALU instruction too: 4 others must lie between it and
; the WMMA whose result it reads.

; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 %s -o %t.s
; RUN: awk 'on&&/v_exp_f32/{hit=1;exit} on&&/^\tv_/{n++} /v_wmma/{on=1} \
; RUN:   END{print n+0,"between, need 4";exit !(hit&&n>=4)}' %t.s
; RUN: llc -global-isel -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 %s -o %t.s
; RUN: awk 'on&&/v_exp_f32/{hit=1;exit} on&&/^\tv_/{n++} /v_wmma/{on=1} \
; RUN:   END{print n+0,"between, need 4";exit !(hit&&n>=4)}' %t.s


define float @f(<16 x half> %a, <16 x half> %b, <8 x float> %c) {
  %d = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x32.f16.v8f32.v16f16(i1 false, <16 x half> %a, i1 false, <16 x half> %b,
                                                                        i16 0, <8 x float> %c, i1 false, i1 false)
  %e = extractelement <8 x float> %d, i32 0
  %r = call float @llvm.amdgcn.exp2.f32(float %e)
  ret float %r
}
