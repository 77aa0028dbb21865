; Whole-wave copies and the compare intrinsic take values narrower than a half.

; RUN: llc -mtriple=amdgcn -mcpu=gfx1030 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn -mcpu=gfx1030 -verify-machineinstrs -global-isel < %s | FileCheck %s

; CHECK-LABEL: whole_wave_boolean:
; CHECK: s_or_saveexec_b32 {{.*}}, -1
; CHECK: v_cndmask_b32
define i1 @whole_wave_boolean(i32 %x) {
  %zero = icmp eq i32 %x, 0
  %copy = call i1 @llvm.amdgcn.strict.wwm(i1 %zero)
  ret i1 %copy
}

; CHECK-LABEL: inactive_bytes:
; CHECK: s_or_saveexec_b32 {{.*}}, -1
; CHECK: v_cndmask_b32
define <3 x i8> @inactive_bytes(<3 x i8> %x) {
  %set = call <3 x i8> @llvm.amdgcn.set.inactive(<3 x i8> %x, <3 x i8> zeroinitializer)
  %copy = call <3 x i8> @llvm.amdgcn.strict.wwm(<3 x i8> %set)
  ret <3 x i8> %copy
}

; CHECK-LABEL: compare_bytes:
; CHECK: v_cmp_gt_i32
define i32 @compare_bytes(i8 %a, i8 %b) {
  %mask = call i32 @llvm.amdgcn.icmp(i8 %a, i8 %b, i32 38)
  ret i32 %mask
}
