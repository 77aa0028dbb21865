; Strict half arithmetic is widened where there are no 16-bit instructions.

; RUN: llc -global-isel -mtriple=amdgcn-amd-amdhsa -mcpu=gfx700 -verify-machineinstrs < %s | FileCheck --check-prefixes=CHECK,GFX7 %s
; RUN: llc -global-isel -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -verify-machineinstrs < %s | FileCheck --check-prefixes=CHECK,GFX9 %s

; CHECK-LABEL: strict_half:
; GFX7-COUNT-2: v_cvt_f32_f16
; GFX7: v_mul_f32
; GFX7: v_cvt_f16_f32
; GFX9: v_mul_f16
define half @strict_half(half %a, half %b) strictfp {
  %r = call half @llvm.experimental.constrained.fmul(half %a, half %b, metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
  ret half %r
}
