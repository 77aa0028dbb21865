; RUN: opt -S -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -passes=amdgpu-promote-alloca < %s | FileCheck %s

; Accesses that no single bitcast converts to or from the promoted vector.

define <2 x ptr> @pointer_subvector(<4 x ptr> %v, i32 %i) {
; CHECK-LABEL: @pointer_subvector(
; CHECK: [[INTS:%.*]] = ptrtoint <4 x ptr> %v to <4 x i64>
; CHECK: [[PAIRS:%.*]] = bitcast <4 x i64> [[INTS]] to <2 x i128>
; CHECK: [[PAIR:%.*]] = extractelement <2 x i128> [[PAIRS]], i32 %
; CHECK: [[TWO:%.*]] = bitcast i128 [[PAIR]] to <2 x i64>
; CHECK: [[X:%.*]] = inttoptr <2 x i64> [[TWO]] to <2 x ptr>
; CHECK: ret <2 x ptr> [[X]]
  %a = alloca [4 x ptr], align 32, addrspace(5)
  store <4 x ptr> %v, ptr addrspace(5) %a
  %p = getelementptr <2 x ptr>, ptr addrspace(5) %a, i32 %i
  %x = load <2 x ptr>, ptr addrspace(5) %p, align 16
  ret <2 x ptr> %x
}

define ptr @pointers_of_two_sizes(<2 x ptr addrspace(3)> %v) {
; CHECK-LABEL: @pointers_of_two_sizes(
; CHECK: [[INTS:%.*]] = ptrtoint <2 x ptr addrspace(3)> %v to <2 x i32>
; CHECK: [[INT:%.*]] = bitcast <2 x i32> [[INTS]] to i64
; CHECK: [[X:%.*]] = inttoptr i64 [[INT]] to ptr
; CHECK: ret ptr [[X]]
  %a = alloca [2 x ptr addrspace(3)], align 8, addrspace(5)
  store <2 x ptr addrspace(3)> %v, ptr addrspace(5) %a
  %x = load ptr, ptr addrspace(5) %a
  ret ptr %x
}

define i31 @partial_last_byte(<2 x i16> %v) {
; CHECK-LABEL: @partial_last_byte(
; CHECK: [[INT:%.*]] = bitcast <2 x i16> %v to i32
; CHECK: [[X:%.*]] = trunc i32 [[INT]] to i31
; CHECK: ret i31 [[X]]
  %a = alloca [2 x i16], align 4, addrspace(5)
  store <2 x i16> %v, ptr addrspace(5) %a
  %x = load i31, ptr addrspace(5) %a
  ret i31 %x
}
