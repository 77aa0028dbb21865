; RUN: opt -S -mtriple=amdgcn-amd-amdhsa -passes=amdgpu-promote-alloca < %s | FileCheck %s

; The size of a promoted array is that of the array from the pointer on, and not
; that of the vector.

define i32 @from_the_middle() {
; CHECK-LABEL: @from_the_middle(
; CHECK: ret i32 4
  %a = alloca [4 x i32], addrspace(5)
  %p = getelementptr i32, ptr addrspace(5) %a, i32 3
  %size = call i32 @llvm.objectsize.i32.p5(ptr addrspace(5) %p, i1 false, i1 false, i1 false)
  ret i32 %size
}

define i32 @odd_length() {
; CHECK-LABEL: @odd_length(
; CHECK: ret i32 12
  %a = alloca [3 x i32], addrspace(5)
  %size = call i32 @llvm.objectsize.i32.p5(ptr addrspace(5) %a, i1 false, i1 false, i1 false)
  ret i32 %size
}
