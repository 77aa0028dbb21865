; gfx1250 gets its own v_cvt_pk_fp8_f32. The opcode of gfx1200 would be refused.

; RUN: llc -mtriple=amdgcn -mcpu=gfx1250 < %s | FileCheck %s
; RUN: llc -global-isel -mtriple=amdgcn -mcpu=gfx1250 < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn -mcpu=gfx1250 -mattr=+real-true16 < %s | FileCheck %s

; CHECK-LABEL: high:
; CHECK: v_cvt_pk_fp8_f32 {{.*}}op_sel:[0,0,1]
define i32 @high(float %a, float %b, i32 %old) {
  %r = call i32 @llvm.amdgcn.cvt.pk.fp8.f32(float %a, float %b, i32 %old, i1 true)
  ret i32 %r
}
