; The two sides of a whole-wave or whole-quad copy need not have the same class.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel -global-isel-abort=1 -O0 -verify-machineinstrs -filetype=null %s

; KERNEL: whole_wave --arg=out:f64:1
; CHECK: whole_wave: 2.5
define amdgpu_kernel void @whole_wave(ptr addrspace(1) %out) {
  %x = call double @llvm.amdgcn.strict.wwm.f64(double -2.5)
  %size = call double @llvm.fabs.f64(double %x)
  store double %size, ptr addrspace(1) %out
  ret void
}

; KERNEL: whole_quad --arg=out:f64:1
; CHECK: whole_quad: 2.5
define amdgpu_kernel void @whole_quad(ptr addrspace(1) %out) {
  %x = call double @llvm.amdgcn.strict.wqm.f64(double -2.5)
  %negated = fneg double %x
  store double %negated, ptr addrspace(1) %out
  ret void
}
