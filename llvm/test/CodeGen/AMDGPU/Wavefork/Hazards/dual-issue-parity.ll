; On gfx11 the halves of a pair must not read VGPRs of one parity in the same
; position.

; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 %s -o %t.s
; RUN: awk '/va_vdst\(0\)/{safe=1;next} /v_dual/&&!safe{gsub(/[v,]/,""); if(($3-$8)%%2==0||($4-$9)%%2==0){print;exit 1}} \
; RUN:   /^\tv_/{safe=0}' %t.s
; RUN: llc -global-isel -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 %s -o %t.s
; RUN: awk '/va_vdst\(0\)/{safe=1;next} /v_dual/&&!safe{gsub(/[v,]/,""); if(($3-$8)%%2==0||($4-$9)%%2==0){print;exit 1}} \
; RUN:   /^\tv_/{safe=0}' %t.s


define <2 x float> @f(float %a, float %b, float %c, float %d, float %e) {
  %p = fadd float %c, %e
  call void @llvm.amdgcn.sched.barrier(i32 0)
  %x = fmul float %a, %b
  %y = fmul float %p, %d
  %v = insertelement <2 x float> poison, float %x, i32 0
  %w = insertelement <2 x float> %v, float %y, i32 1
  ret <2 x float> %w
}
