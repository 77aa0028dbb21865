; A product that is selected as a mix instruction adds -0, which keeps its sign.

; RUN: llc -global-isel=0 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck %s
; RUN: llc -global-isel=1 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -mattr=+real-true16 < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -denormal-fp-math=preserve-sign < %s | FileCheck %s
; RUN: %run_everywhere %s | FileCheck --match-full-lines --check-prefix=EXEC %s

; KERNEL: low --arg=out:u16:1 --arg=f32:-1 --arg=f32:0
; EXEC: low: 32768
; CHECK-LABEL: {{^}}low:
; CHECK: v_{{fma|mad}}_mixlo_f16 {{.*}}, neg(0)
define amdgpu_kernel void @low(ptr addrspace(1) %out, float %x, float %y) {
  %p = fmul float %x, %y
  %h = fptrunc float %p to half
  store half %h, ptr addrspace(1) %out
  ret void
}

; KERNEL: high --arg=inout:u16:1,1 --arg=f32:-1 --arg=f32:0
; EXEC: high: 1 32768
; CHECK-LABEL: {{^}}high:
; CHECK: v_{{fma|mad}}_mix{{lo|hi}}_f16 {{.*}}, neg(0)
define amdgpu_kernel void @high(ptr addrspace(1) %out, float %x, float %y) {
  %low = load volatile half, ptr addrspace(1) %out
  %p = fmul float %x, %y
  %h = fptrunc float %p to half
  %v0 = insertelement <2 x half> poison, half %low, i32 0
  %v1 = insertelement <2 x half> %v0, half %h, i32 1
  store <2 x half> %v1, ptr addrspace(1) %out
  ret void
}
