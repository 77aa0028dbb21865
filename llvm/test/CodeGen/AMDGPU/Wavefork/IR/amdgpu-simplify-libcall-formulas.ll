; Inverse hyperbolic functions and roots of constants fold to the right value.

; RUN: opt -S -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -passes=amdgpu-simplifylib %s | FileCheck %s

declare float @_Z5asinhf(float)
declare float @_Z5atanhf(float)
declare float @_Z5rootnfi(float, i32)

; CHECK-LABEL: @atanh_half(
; CHECK-NEXT: ret float 0x3FE193EA80000000
define float @atanh_half() {
  %r = call fast float @_Z5atanhf(float 0.5)
  ret float %r
}

; CHECK-LABEL: @asinh_large(
; CHECK-NEXT: ret float 0xC0357CD0E0000000
define float @asinh_large() {
  %r = call fast float @_Z5asinhf(float -1073741824.0)
  ret float %r
}

; CHECK-LABEL: @odd_root(
; CHECK-NEXT: ret float -2.000000e+00
define float @odd_root() {
  %r = call fast float @_Z5rootnfi(float -32.0, i32 5)
  ret float %r
}
