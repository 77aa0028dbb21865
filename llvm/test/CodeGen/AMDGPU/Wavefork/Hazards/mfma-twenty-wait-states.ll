; On gfx950 the result of a 16-pass MFMA needs 20 wait states, also when 19
; already lie between.

; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 %s -o %t.s
; RUN: awk 'on&&/v_accvgpr_read/{hit=1;exit} on&&/^\t[a-z]/{n+=$1=="s_nop"?$2+1:1} /v_mfma/{on=1} \
; RUN:   END{print n+0,"between, need 20";exit !(hit&&n>=20)}' %t.s
; RUN: llc -global-isel -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 %s -o %t.s
; RUN: awk 'on&&/v_accvgpr_read/{hit=1;exit} on&&/^\t[a-z]/{n+=$1=="s_nop"?$2+1:1} /v_mfma/{on=1} \
; RUN:   END{print n+0,"between, need 20";exit !(hit&&n>=20)}' %t.s


define float @f(<4 x half> %a, <4 x half> %b) {
  %d = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %a, <4 x half> %b, <32 x float> zeroinitializer, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.sched.barrier(i32 0)
  call void @llvm.amdgcn.s.nop(i16 15)
  call void @llvm.amdgcn.s.nop(i16 2)
  call void @llvm.amdgcn.sched.barrier(i32 0)
  %e = extractelement <32 x float> %d, i32 31
  ret float %e
}
