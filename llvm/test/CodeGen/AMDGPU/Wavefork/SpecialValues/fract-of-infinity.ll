; The fract instruction gives a NaN for an infinity, where minnum gives a number.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s
; RUN: opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -passes=amdgpu-codegenprepare -S %s | FileCheck --check-prefix=IR %s

; KERNEL: nan_check --arg=inout:f32:inf
; CHECK: nan_check: 0.99999994
define amdgpu_kernel void @nan_check(ptr addrspace(1) %p) {
  %x = load float, ptr addrspace(1) %p
  %floor = call float @llvm.floor(float %x)
  %rest = fsub float %x, %floor
  %min = call float @llvm.minnum(float %rest, float 0x3FEFFFFFE0000000)
  %is.nan = fcmp uno float %x, 0.0
  %result = select i1 %is.nan, float %x, float %min
  store float %result, ptr addrspace(1) %p
  ret void
}

; KERNEL: never_nan --arg=out:f32:1 --arg=f32:-inf
; CHECK: never_nan: 0.99999994
define amdgpu_kernel void @never_nan(ptr addrspace(1) %p, float %in) {
  %x = fadd nnan float %in, 1.0
  %floor = call float @llvm.floor(float %x)
  %rest = fsub float %x, %floor
  %min = call float @llvm.minnum(float %rest, float 0x3FEFFFFFE0000000)
  store float %min, ptr addrspace(1) %p
  ret void
}

; The device library's form, which tests for an infinity, keeps the instruction.
; IR-LABEL: @both_checks(
; IR: @llvm.amdgcn.fract
; KERNEL: both_checks --arg=inout:f32:inf
; CHECK: both_checks: 0
define amdgpu_kernel void @both_checks(ptr addrspace(1) %p) {
  %x = load float, ptr addrspace(1) %p
  %floor = call float @llvm.floor(float %x)
  %rest = fsub float %x, %floor
  %min = call float @llvm.minnum(float %rest, float 0x3FEFFFFFE0000000)
  %is.nan = fcmp uno float %x, 0.0
  %fract = select i1 %is.nan, float %x, float %min
  %size = call float @llvm.fabs(float %x)
  %is.inf = fcmp oeq float %size, 0x7FF0000000000000
  %result = select i1 %is.inf, float 0.0, float %fract
  store float %result, ptr addrspace(1) %p
  ret void
}
