; An extension to an odd width compiles when only its low bits are used.

; RUN: llc -global-isel -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -verify-machineinstrs < %s | FileCheck %s

; CHECK-LABEL: {{^}}product:
; CHECK: v_min_i16
; CHECK: v_mul_hi_u32_u24
define i64 @product(ptr addrspace(1) %p, i16 %a) {
  %b = load i16, ptr addrspace(1) %p
  %least = call i16 @llvm.smin.i16(i16 %a, i16 %b)
  %x = zext i16 %least to i41
  %y = zext i16 %b to i41
  %product = mul i41 %x, %y
  %r = sext i41 %product to i64
  ret i64 %r
}
