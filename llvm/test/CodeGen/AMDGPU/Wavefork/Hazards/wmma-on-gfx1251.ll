; On gfx1251 this WMMA runs twice as long, so 8 VALU instructions must come
; before one that reads its result.

; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1251 %s -o %t.s
; RUN: awk 'on&&/v_add_f32/{hit=1;exit} on&&/^\tv_/{n++} /v_wmma/{on=1} \
; RUN:   END{print n+0,"between, need 8";exit !(hit&&n>=8)}' %t.s
; RUN: llc -global-isel -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1251 %s -o %t.s
; RUN: awk 'on&&/v_add_f32/{hit=1;exit} on&&/^\tv_/{n++} /v_wmma/{on=1} \
; RUN:   END{print n+0,"between, need 8";exit !(hit&&n>=8)}' %t.s


define float @f(<16 x half> %a, <16 x half> %b, <8 x float> %c) {
  %d = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x32.f16.v8f32.v16f16(i1 false, <16 x half> %a, i1 false, <16 x half> %b,
                                                                        i16 0, <8 x float> %c, i1 false, i1 false)
  %e = extractelement <8 x float> %d, i32 0
  %r = fadd float %e, 1.0
  ret float %r
}
