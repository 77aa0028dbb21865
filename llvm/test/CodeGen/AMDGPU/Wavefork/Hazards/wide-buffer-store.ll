; A buffer store of more than 64 bits reads its data one state later, even with
; an offset in an SGPR.

; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 %s -o %t.s
; RUN: awk 'on&&/^\tv_[a-z0-9_]* v\[?[0-3][,:]/{hit=1;exit} on&&/^\t[a-z]/{n+=$1=="s_nop"?$2+1:1} /buffer_store_dwordx4 v\[0:3\]/{on=1} \
; RUN:   END{print n+0,"between, need 1";exit !(hit&&n>=1)}' %t.s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 %s -o %t.s
; RUN: awk 'on&&/^\tv_[a-z0-9_]* v\[?[0-3][,:]/{hit=1;exit} on&&/^\t[a-z]/{n+=$1=="s_nop"?$2+1:1} /buffer_store_dwordx4 v\[0:3\]/{on=1} \
; RUN:   END{print n+0,"between, need 1";exit !(hit&&n>=1)}' %t.s
; RUN: llc -global-isel -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 %s -o %t.s
; RUN: awk 'on&&/^\tv_[a-z0-9_]* v\[?[0-3][,:]/{hit=1;exit} on&&/^\t[a-z]/{n+=$1=="s_nop"?$2+1:1} /buffer_store_dwordx4 v\[0:3\]/{on=1} \
; RUN:   END{print n+0,"between, need 1";exit !(hit&&n>=1)}' %t.s
; RUN: llc -global-isel -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 %s -o %t.s
; RUN: awk 'on&&/^\tv_[a-z0-9_]* v\[?[0-3][,:]/{hit=1;exit} on&&/^\t[a-z]/{n+=$1=="s_nop"?$2+1:1} /buffer_store_dwordx4 v\[0:3\]/{on=1} \
; RUN:   END{print n+0,"between, need 1";exit !(hit&&n>=1)}' %t.s


define <4 x float> @f(<4 x float> %v, i32 %offset, ptr addrspace(8) inreg %buffer, i32 inreg %base) {
  call void @llvm.amdgcn.raw.ptr.buffer.store.v4f32(<4 x float> %v, ptr addrspace(8) %buffer, i32 %offset, i32 %base, i32 0)
  call void @llvm.amdgcn.sched.barrier(i32 0)
  %square = fmul <4 x float> %v, %v
  ret <4 x float> %square
}
