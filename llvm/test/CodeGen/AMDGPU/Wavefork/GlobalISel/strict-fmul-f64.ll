; A strict 64-bit multiply is selected on gfx12 too.

; RUN: llc -global-isel -mtriple=amdgcn -mcpu=gfx600 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -global-isel -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1201 -verify-machineinstrs < %s | FileCheck %s

; CHECK-LABEL: strict_product:
; CHECK: v_mul_f64{{(_e32)?}} v[0:1], v[0:1], v[2:3]
define double @strict_product(double %a, double %b) strictfp {
  %r = call double @llvm.experimental.constrained.fmul(double %a, double %b, metadata !"round.dynamic", metadata !"fpexcept.strict")
  ret double %r
}
