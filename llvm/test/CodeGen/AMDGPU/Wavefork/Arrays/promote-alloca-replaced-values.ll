; RUN: opt -S -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -passes=amdgpu-promote-alloca < %s | FileCheck %s

; Promotion replaces and deletes instructions that it has yet to use for other
; accesses, of the same array or of another.

define i32 @self_index(<4 x i32> %v, i32 %i) {
; CHECK-LABEL: @self_index(
; CHECK: [[J:%.*]] = extractelement <4 x i32> %v, i32 %i
; CHECK-NEXT: [[X:%.*]] = extractelement <4 x i32> %v, i32 [[J]]
; CHECK-NEXT: ret i32 [[X]]
  %a = alloca [4 x i32], addrspace(5)
  store <4 x i32> %v, ptr addrspace(5) %a
  %p = getelementptr inbounds i32, ptr addrspace(5) %a, i32 %i
  %j = load i32, ptr addrspace(5) %p
  %q = getelementptr inbounds i32, ptr addrspace(5) %a, i32 %j
  %x = load i32, ptr addrspace(5) %q
  ret i32 %x
}

define float @index_from_other_array(<4 x i32> %v, <4 x float> %w, i32 %i) {
; CHECK-LABEL: @index_from_other_array(
; CHECK: [[J:%.*]] = extractelement <4 x i32> %v, i32 %i
; CHECK-NEXT: [[X:%.*]] = extractelement <4 x float> %w, i32 [[J]]
; CHECK-NEXT: ret float [[X]]
  %a = alloca [4 x i32], addrspace(5)
  %b = alloca [4 x float], addrspace(5)
  store <4 x i32> %v, ptr addrspace(5) %a
  store <4 x float> %w, ptr addrspace(5) %b
  %p = getelementptr inbounds i32, ptr addrspace(5) %a, i32 %i
  %j = load i32, ptr addrspace(5) %p
  %q = getelementptr inbounds float, ptr addrspace(5) %b, i32 %j
  %x = load float, ptr addrspace(5) %q
  ret float %x
}

define i32 @restore_saved_value(<4 x i32> %v, i32 %i) {
; CHECK-LABEL: @restore_saved_value(
; CHECK: [[X:%.*]] = extractelement <4 x i32> %v, i32 %i
; CHECK-NEXT: ret i32 [[X]]
entry:
  %a = alloca [4 x i32], addrspace(5)
  store <4 x i32> %v, ptr addrspace(5) %a
  br label %save
save:
  %saved = load <4 x i32>, ptr addrspace(5) %a
  store i32 0, ptr addrspace(5) %a
  br label %restore
restore:
  store <4 x i32> %saved, ptr addrspace(5) %a
  br label %read
read:
  %p = getelementptr inbounds i32, ptr addrspace(5) %a, i32 %i
  %x = load i32, ptr addrspace(5) %p
  ret i32 %x
}

define void @assumption_on_two_pointers(i32 %i) {
; CHECK-LABEL: @assumption_on_two_pointers(
; CHECK-NOT: addrspace(5)
; CHECK: ret void
  %a = alloca [4 x i32], addrspace(5)
  %b = alloca [4 x i32], addrspace(5)
  %p = getelementptr inbounds i32, ptr addrspace(5) %a, i32 %i
  %ordered = icmp uge ptr addrspace(5) %p, %a
  call void @llvm.assume(i1 %ordered)
  call void @llvm.assume(i1 true) ["separate_storage"(ptr addrspace(5) %a, ptr addrspace(5) %b)]
  ret void
}
