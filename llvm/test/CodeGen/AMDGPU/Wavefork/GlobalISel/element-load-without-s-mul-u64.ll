; The address of a vector's element needs no 64-bit multiplication.

; RUN: llc -global-isel -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -global-isel -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -verify-machineinstrs < %s | FileCheck %s

; CHECK-LABEL: {{^}}element:
; CHECK-NOT: s_mul
; CHECK: s_endpgm
define amdgpu_kernel void @element(ptr addrspace(1) %out, ptr addrspace(4) %in) {
  %vector = load <4 x i32>, ptr addrspace(4) %in, align 16
  %at = getelementptr i8, ptr addrspace(4) %in, i32 16
  %number = load i32, ptr addrspace(4) %at, align 16
  %index = and i32 %number, 3
  %element = extractelement <4 x i32> %vector, i32 %index
  store i32 %element, ptr addrspace(1) %out
  ret void
}
