; A legacy product with a zero is +0, where an ordinary one may be -0.

; RUN: opt -mtriple=amdgcn-amd-amdhsa -passes=instcombine -S %s -o %t.ll
; RUN: grep -E '^; (KERNEL|GPUS):' %s >> %t.ll
; RUN: %run_everywhere %t.ll | FileCheck --match-full-lines %s
; GPUS: gfx1030|gfx1100

; KERNEL: product --arg=inout:u32:0
; CHECK: product: 0
define amdgpu_kernel void @product(ptr addrspace(1) %p) {
  %x = load float, ptr addrspace(1) %p
  %result = call float @llvm.amdgcn.fmul.legacy(float %x, float -3.0)
  store float %result, ptr addrspace(1) %p
  ret void
}

; KERNEL: fused --arg=inout:u32:0 --arg=u32:0x80000000
; CHECK: fused: 0
define amdgpu_kernel void @fused(ptr addrspace(1) %p, i32 %bits) {
  %x = load float, ptr addrspace(1) %p
  %y = bitcast i32 %bits to float
  %result = call float @llvm.amdgcn.fma.legacy(float %x, float -3.0, float %y)
  store float %result, ptr addrspace(1) %p
  ret void
}
