; The expansion of floor subtracts the input from itself only if it is a NaN.

; RUN: llc -global-isel=0 -mtriple=amdgcn -mcpu=gfx600 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -global-isel=1 -mtriple=amdgcn -mcpu=gfx600 -verify-machineinstrs < %s | FileCheck %s

; CHECK-LABEL: floor_of_double:
; CHECK: v_cmp_{{u|class}}_f64
; CHECK: v_cndmask_b32_e32 v{{[0-9]+}}, v{{[0-9]+}}, v{{[01]}}, vcc
; CHECK: v_add_f64 v[0:1], v[0:1], -v[
define double @floor_of_double(double %x) {
  %r = call double @llvm.floor.f64(double %x)
  ret double %r
}
