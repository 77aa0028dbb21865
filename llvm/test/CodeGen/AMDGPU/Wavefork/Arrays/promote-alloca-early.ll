; RUN: opt -S -mtriple=amdgcn-amd-amdhsa -passes=amdgpu-promote-alloca-early < %s | FileCheck %s
; RUN: opt -mtriple=amdgcn-amd-amdhsa -passes='default<O2>' -print-pipeline-passes -disable-output < %s | FileCheck --check-prefix=PIPELINE %s

; Ahead of SROA and unrolling, only plain arrays are promoted.

; PIPELINE: amdgpu-promote-alloca-early

; CHECK-LABEL: @both(
; CHECK-NEXT: %structs = alloca
; CHECK-NEXT: %plain = freeze <2 x i32> poison
define i32 @both(i32 %v) {
  %structs = alloca [2 x {i32, i32}], addrspace(5)
  %plain = alloca [2 x i32], addrspace(5)
  store i32 %v, ptr addrspace(5) %plain
  %x = load i32, ptr addrspace(5) %plain
  store i32 %x, ptr addrspace(5) %structs
  %y = load i32, ptr addrspace(5) %structs
  ret i32 %y
}
