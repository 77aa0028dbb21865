; The operands of a med3 are VGPRs that are available where it stands, and a
; scalar min and max stay scalar.

; RUN: llc -global-isel -mtriple=amdgcn -mcpu=gfx1201 -verify-machineinstrs < %s | FileCheck %s

; The constant is also copied to a physical register.
; CHECK-LABEL: returned_bound:
; CHECK: v_med3_i32
define { i32, i32 } @returned_bound(i32 %x) {
  %lo = call i32 @llvm.smax(i32 %x, i32 -12)
  %hi = call i32 @llvm.smin(i32 %lo, i32 17)
  %r = insertvalue { i32, i32 } { i32 17, i32 poison }, i32 %hi, 1
  ret { i32, i32 } %r
}

declare void @use(i32)

; CHECK-LABEL: passed_bound:
; CHECK: v_med3_u32
define i32 @passed_bound(i32 %x) {
  call void @use(i32 17)
  %lo = call i32 @llvm.umax(i32 %x, i32 12)
  %hi = call i32 @llvm.umin(i32 %lo, i32 17)
  call void @use(i32 17)
  ret i32 %hi
}

; CHECK-LABEL: later_copy:
; CHECK: v_med3_i32
define i32 @later_copy(i32 %x, i32 %y) {
  %lo = call i32 @llvm.smax(i32 %x, i32 -12)
  %hi = call i32 @llvm.smin(i32 %lo, i32 17)
  %a = xor i32 %hi, 17
  %r = mul i32 %a, -12
  ret i32 %r
}

; CHECK-LABEL: scalar_med3:
; CHECK: s_max_num_f32
; CHECK: s_min_num_f32
define amdgpu_ps i32 @scalar_med3(float inreg %x) {
  %lo = call nnan float @llvm.maxnum(float %x, float 2.0)
  %hi = call nnan float @llvm.minnum(float %lo, float 4.0)
  %r = bitcast float %hi to i32
  ret i32 %r
}

; CHECK-LABEL: scalar_clamp:
; CHECK: s_max_num_f32
; CHECK: s_min_num_f32
define amdgpu_ps i32 @scalar_clamp(float inreg %x) {
  %lo = call nnan float @llvm.maxnum(float %x, float 0.0)
  %hi = call nnan float @llvm.minnum(float %lo, float 1.0)
  %r = bitcast float %hi to i32
  ret i32 %r
}
