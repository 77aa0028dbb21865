; Library calls on constants fold to the value of each lane, in the call's type.

; RUN: opt -S -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -passes=amdgpu-simplifylib %s -o %t.ll
; RUN: FileCheck %s < %t.ll
; RUN: llc -mcpu=gfx942 -filetype=obj %t.ll -o %t.o
; RUN: ld.lld -shared %t.o -o %t.hsaco
; RUN: llvm-amdgpu-run %t.hsaco --kernel=k --arg=out:f32:1 | FileCheck --check-prefix=EXEC %s

@g = addrspace(3) global i32 poison

declare <2 x float> @_Z3cosDv2_f(<2 x float>)
declare <2 x half> @_Z3cosDv2_Dh(<2 x half>)
declare <2 x float> @_Z3powDv2_fS_(<2 x float>, <2 x float>)
declare <2 x half> @_Z4powrDv2_DhS_(<2 x half>, <2 x half>)
declare <2 x float> @_Z6sincosDv2_fPU3AS5S_(<2 x float>, ptr addrspace(5))
declare float @_Z4acosf(float)

; CHECK-LABEL: @poison_lane(
; CHECK-NEXT: ret <2 x float> <float 0xBFDAA22660000000,
define <2 x float> @poison_lane() {
  %r = call fast <2 x float> @_Z3cosDv2_f(<2 x float> <float 2.0, float poison>)
  ret <2 x float> %r
}

; CHECK-LABEL: @poison_exponent(
; CHECK-NEXT: ret <2 x float> <float {{.*}}, float 9.000000e+00>
define <2 x float> @poison_exponent() {
  %r = call fast <2 x float> @_Z3powDv2_fS_(<2 x float> <float 2.0, float 3.0>, <2 x float> <float poison, float 2.0>)
  ret <2 x float> %r
}

; CHECK-LABEL: @two_results(
; CHECK-NEXT: store <2 x float> <float 0xBFDAA22660000000,
; CHECK-NEXT: ret <2 x float> <float 0x3FED18F6E0000000,
define <2 x float> @two_results(ptr addrspace(5) %p) {
  %r = call fast <2 x float> @_Z6sincosDv2_fPU3AS5S_(<2 x float> <float 2.0, float poison>, ptr addrspace(5) %p)
  ret <2 x float> %r
}

; CHECK-LABEL: @expression(
; CHECK-NEXT: call fast float @_Z4acosf(
define internal float @expression() {
  %r = call fast float @_Z4acosf(float bitcast (i32 ptrtoint (ptr addrspace(3) @g to i32) to float))
  ret float %r
}

; CHECK-LABEL: @half_evaluated(
; CHECK-NEXT: ret <2 x half> <half 0xHB6A9, half 0xH3C00>
define <2 x half> @half_evaluated() {
  %r = call fast <2 x half> @_Z3cosDv2_Dh(<2 x half> <half 2.0, half 0.0>)
  ret <2 x half> %r
}

; CHECK-LABEL: @half_from_table(
; CHECK-NEXT: ret <2 x half> splat (half 0xH3C00)
define <2 x half> @half_from_table() {
  %r = call <2 x half> @_Z3cosDv2_Dh(<2 x half> <half -0.0, half 0.0>)
  ret <2 x half> %r
}

; CHECK-LABEL: @half_base(
; CHECK-NEXT: fmul fast <2 x half> %y, <half 0xH3C00, half 0xH4000>
define <2 x half> @half_base(<2 x half> %y) {
  %r = call fast <2 x half> @_Z4powrDv2_DhS_(<2 x half> <half 2.0, half 4.0>, <2 x half> %y)
  ret <2 x half> %r
}

; EXEC: -0.41614
define amdgpu_kernel void @k(ptr addrspace(1) %out) {
  %v = call fast <2 x float> @_Z3cosDv2_f(<2 x float> <float 2.0, float poison>)
  %r = extractelement <2 x float> %v, i32 0
  store float %r, ptr addrspace(1) %out
  ret void
}
