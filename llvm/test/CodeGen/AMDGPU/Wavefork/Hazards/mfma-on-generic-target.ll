; Code for gfx9-4-generic also runs on gfx950, so it needs gfx950's 12 wait
; states after an 8-pass MFMA.

; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 %s -o %t.s
; RUN: awk 'on&&/v_accvgpr_read/{hit=1;exit} on&&/^\t[a-z]/{n+=$1=="s_nop"?$2+1:1} /v_mfma/{on=1} \
; RUN:   END{print n+0,"between, need 12";exit !(hit&&n>=12)}' %t.s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx9-4-generic %s -o %t.s
; RUN: awk 'on&&/v_accvgpr_read/{hit=1;exit} on&&/^\t[a-z]/{n+=$1=="s_nop"?$2+1:1} /v_mfma/{on=1} \
; RUN:   END{print n+0,"between, need 12";exit !(hit&&n>=12)}' %t.s
; RUN: llc -global-isel -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 %s -o %t.s
; RUN: awk 'on&&/v_accvgpr_read/{hit=1;exit} on&&/^\t[a-z]/{n+=$1=="s_nop"?$2+1:1} /v_mfma/{on=1} \
; RUN:   END{print n+0,"between, need 12";exit !(hit&&n>=12)}' %t.s
; RUN: llc -global-isel -mtriple=amdgcn-amd-amdhsa -mcpu=gfx9-4-generic %s -o %t.s
; RUN: awk 'on&&/v_accvgpr_read/{hit=1;exit} on&&/^\t[a-z]/{n+=$1=="s_nop"?$2+1:1} /v_mfma/{on=1} \
; RUN:   END{print n+0,"between, need 12";exit !(hit&&n>=12)}' %t.s


define float @f(<4 x half> %a, <4 x half> %b) {
  %d = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %a, <4 x half> %b, <16 x float> zeroinitializer, i32 0, i32 0, i32 0)
  %e = extractelement <16 x float> %d, i32 0
  ret float %e
}
