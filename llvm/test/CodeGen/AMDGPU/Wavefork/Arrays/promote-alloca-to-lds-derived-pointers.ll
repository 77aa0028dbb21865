; RUN: opt -S -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -passes=amdgpu-promote-alloca -disable-promote-alloca-to-vector < %s | FileCheck %s

; In LDS, the invariant intrinsics keep their own pointer operand, and what is
; derived from a laundered or extracted pointer moves along.

define amdgpu_kernel void @launder(ptr addrspace(1) %out) #0 {
; CHECK-LABEL: @launder(
; CHECK: [[L:%.*]] = call ptr addrspace(3) @llvm.launder.invariant.group.p3(ptr addrspace(3) %p)
; CHECK: %q = getelementptr inbounds i32, ptr addrspace(3) [[L]], i32 1
; CHECK: [[S:%.*]] = call ptr addrspace(3) @llvm.strip.invariant.group.p3(ptr addrspace(3) %q)
; CHECK: load i32, ptr addrspace(3) [[S]]
  %a = alloca [4 x i32], addrspace(5)
  %p = getelementptr inbounds i32, ptr addrspace(5) %a, i32 2
  store <2 x i32> <i32 1, i32 2>, ptr addrspace(5) %p, align 4
  %l = call ptr addrspace(5) @llvm.launder.invariant.group(ptr addrspace(5) %p)
  %q = getelementptr inbounds i32, ptr addrspace(5) %l, i32 1
  %s = call ptr addrspace(5) @llvm.strip.invariant.group(ptr addrspace(5) %q)
  %x = load i32, ptr addrspace(5) %s
  store i32 %x, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @invariant_range() #0 {
; CHECK-LABEL: @invariant_range(
; CHECK: [[T:%.*]] = call ptr @llvm.invariant.start.p3(i64 4, ptr addrspace(3) %p)
; CHECK: call void @llvm.invariant.end.p3(ptr [[T]], i64 4, ptr addrspace(3) %p)
  %a = alloca [4 x i32], addrspace(5)
  %p = getelementptr inbounds i32, ptr addrspace(5) %a, i32 2
  %t = call ptr @llvm.invariant.start(i64 4, ptr addrspace(5) %p)
  call void @llvm.invariant.end(ptr %t, i64 4, ptr addrspace(5) %p)
  ret void
}

define amdgpu_kernel void @laundered_pointer_escapes(ptr addrspace(1) %out) #0 {
; CHECK-LABEL: @laundered_pointer_escapes(
; CHECK: store ptr addrspace(5) %l
  %a = alloca [4 x i32], addrspace(5)
  %l = call ptr addrspace(5) @llvm.launder.invariant.group(ptr addrspace(5) %a)
  store ptr addrspace(5) %l, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @extracted_pointer(<2 x i32> %indices) #0 {
; CHECK-LABEL: @extracted_pointer(
; CHECK: store i32 0, ptr addrspace(3) %q
  %a = alloca [4 x i32], addrspace(5)
  %both = getelementptr inbounds i32, ptr addrspace(5) %a, <2 x i32> %indices
  %p = extractelement <2 x ptr addrspace(5)> %both, i32 1
  %q = getelementptr inbounds i32, ptr addrspace(5) %p, i32 1
  store i32 0, ptr addrspace(5) %q
  ret void
}

attributes #0 = { "amdgpu-flat-work-group-size"="1,64" }
