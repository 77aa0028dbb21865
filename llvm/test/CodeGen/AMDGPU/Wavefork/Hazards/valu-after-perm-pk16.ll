; v_perm_pk16 must be followed at once by another VALU instruction.

; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 %s -o - | FileCheck %s
; RUN: llc -global-isel -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 %s -o - | FileCheck %s

; CHECK: v_perm_pk16_b4_u4
; CHECK-NEXT: v_nop
; CHECK: s_set_pc_i64

define void @f(i32 %a, i32 %b, <2 x i32> %c, ptr addrspace(1) %p) {
  %r = call <2 x i32> @llvm.amdgcn.perm.pk16.b4.u4(i32 %a, i32 %b, <2 x i32> %c)
  store <2 x i32> %r, ptr addrspace(1) %p
  ret void
}
