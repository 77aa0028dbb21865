; llvm.fptrunc.round is an error where the mode cannot be set for it.

; RUN: not llc -global-isel=0 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -filetype=null %s 2>&1 | FileCheck %s
; RUN: not llc -global-isel=1 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -filetype=obj %s -o %t 2>&1 | FileCheck %s

; CHECK: in function f {{.*}}llvm.fptrunc.round is not supported on gfx{{.*}}strictfp
define half @f(float %x) strictfp {
  %r = call half @llvm.fptrunc.round.f16.f32(float %x, metadata !"round.upward") strictfp
  ret half %r
}
