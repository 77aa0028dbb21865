; The rcp intrinsic flushes a float denormal, also if its operand is constant.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s
; RUN: opt -mtriple=amdgcn-amd-amdhsa -passes=instcombine -S %s -o %t.ll
; RUN: grep -E '^; (KERNEL|GPUS):' %s >> %t.ll
; RUN: %run_everywhere %t.ll | FileCheck --match-full-lines %s

; KERNEL: tiny_result --arg=out:f32:1
; CHECK: tiny_result: 0
define amdgpu_kernel void @tiny_result(ptr addrspace(1) %p) {
  %result = call float @llvm.amdgcn.rcp(float 0x47E0000000000000)
  store float %result, ptr addrspace(1) %p
  ret void
}

; KERNEL: tiny_operand --arg=out:f32:1
; CHECK: tiny_operand: inf
define amdgpu_kernel void @tiny_operand(ptr addrspace(1) %p) {
  %result = call float @llvm.amdgcn.rcp(float 0x3800000000000000)
  store float %result, ptr addrspace(1) %p
  ret void
}
