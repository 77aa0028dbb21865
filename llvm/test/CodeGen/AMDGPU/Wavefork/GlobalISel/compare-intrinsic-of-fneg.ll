; An integer compare has no modifiers, so an fneg or fabs before it stays.

; RUN: llc -global-isel -mtriple=amdgcn -mcpu=gfx942 -verify-machineinstrs < %s | FileCheck %s

; CHECK-LABEL: negated:
; CHECK: v_xor_b32_e32 [[BITS:v[0-9]+]], 0x80000000, v0
; CHECK: v_cmp_lt_i32_e32 vcc, [[BITS]], v1
define i64 @negated(float %x, i32 %y) {
  %negated = fneg float %x
  %bits = bitcast float %negated to i32
  %mask = call i64 @llvm.amdgcn.icmp(i32 %bits, i32 %y, i32 40)
  ret i64 %mask
}

; CHECK-LABEL: absolute:
; CHECK: v_and_b32_e32 [[BITS:v[0-9]+]], 0x7fffffff, v0
; CHECK: v_cmp_lt_i32_e32 vcc, v1, [[BITS]]
define i64 @absolute(float %x, i32 %y) {
  %absolute = call float @llvm.fabs(float %x)
  %bits = bitcast float %absolute to i32
  %mask = call i64 @llvm.amdgcn.icmp(i32 %y, i32 %bits, i32 40)
  ret i64 %mask
}
