; A vector of pointers can be masked.

; RUN: llc -global-isel -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -verify-machineinstrs < %s | FileCheck %s

; CHECK-LABEL: mask_vector:
; CHECK-DAG: v_and_b32_e32 v0, v0, v2
; CHECK-DAG: v_and_b32_e32 v1, v1, v3
define <2 x ptr addrspace(3)> @mask_vector(<2 x ptr addrspace(3)> %p, <2 x i32> %mask) {
  %r = call <2 x ptr addrspace(3)> @llvm.ptrmask(<2 x ptr addrspace(3)> %p, <2 x i32> %mask)
  ret <2 x ptr addrspace(3)> %r
}
