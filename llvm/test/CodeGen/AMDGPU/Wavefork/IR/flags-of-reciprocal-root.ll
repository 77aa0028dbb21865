; The reciprocal of a finite root may be infinite, so rsq takes neither ninf nor
; nsz from the root.

; RUN: opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -passes=amdgpu-codegenprepare,instcombine -S %s | FileCheck %s

; CHECK-LABEL: @quotient(
; CHECK: call contract afn float @llvm.amdgcn.rsq
define float @quotient(float %x) {
  %root = call ninf nsz contract afn float @llvm.sqrt(float %x)
  %result = fdiv contract afn float 1.0, %root, !fpmath !{float 2.5}
  ret float %result
}

; CHECK-LABEL: @intrinsic(
; CHECK: call contract float @llvm.amdgcn.rsq
define float @intrinsic(float %x) {
  %root = call ninf nsz contract float @llvm.amdgcn.sqrt(float %x)
  %result = call contract float @llvm.amdgcn.rcp(float %root)
  ret float %result
}
