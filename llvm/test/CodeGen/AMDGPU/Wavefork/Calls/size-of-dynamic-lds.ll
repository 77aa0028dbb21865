; A kernel that uses dynamic LDS asks for its size among the hidden arguments.

; RUN: llc -global-isel=0 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck %s
; RUN: llc -global-isel=1 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck %s

@dynamic = external addrspace(3) global [0 x i32]

; CHECK: .value_kind: hidden_dynamic_lds_size
define amdgpu_kernel void @store_the_size() {
  %hidden = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %at = getelementptr i8, ptr addrspace(4) %hidden, i64 120
  %size = load i32, ptr addrspace(4) %at
  store i32 %size, ptr addrspace(3) @dynamic
  ret void
}
