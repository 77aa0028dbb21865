; A denormal constant in a pair of halves is canonicalized at run time if the mode is not known.

; RUN: llc -global-isel=0 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -global-isel=1 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -verify-machineinstrs < %s | FileCheck %s

; CHECK-LABEL: {{^}}pair:
; CHECK: v_{{(pk_)?}}max_f16
define <2 x half> @pair(half %x) "denormal-fp-math"="dynamic,dynamic" {
  %v = insertelement <2 x half> <half 0xH0001, half poison>, half %x, i32 1
  %r = call <2 x half> @llvm.canonicalize(<2 x half> %v)
  ret <2 x half> %r
}
