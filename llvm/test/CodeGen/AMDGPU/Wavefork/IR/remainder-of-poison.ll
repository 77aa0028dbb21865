; The loop of a remainder ends even for a lane that is poison.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s
; RUN: opt -S -mtriple=amdgcn-amd-amdhsa -passes='require<libcall-lowering-info>,expand-ir-insts<O1>' %s | FileCheck --check-prefix=IR %s

; IR:      [[X:%.*]] = freeze float
; IR-NEXT: [[SIZE:%.*]] = call float @llvm.fabs.f32(float [[X]])
; IR:      fcmp ogt float [[SIZE]],

; KERNEL: unused_lane --arg=out:f32:1 --arg=f32:7.5
; CHECK: unused_lane: 1.5
define amdgpu_kernel void @unused_lane(ptr addrspace(1) %out, float %x) {
  %v = insertelement <2 x float> poison, float %x, i32 0
  %w = insertelement <2 x float> <float poison, float 1.0>, float 2.0, i32 0
  %r = frem <2 x float> %v, %w
  %first = extractelement <2 x float> %r, i32 0
  store float %first, ptr addrspace(1) %out
  ret void
}
