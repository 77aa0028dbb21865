; The members of a struct that no index can reach stay out of its vector.

; RUN: opt -S -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -passes=amdgpu-promote-alloca-to-vector < %s | FileCheck %s
; RUN: %run_everywhere %s | FileCheck --match-full-lines --check-prefix=EXEC %s

%state = type { i32, float, [4 x i32], i32, float }

; CHECK-LABEL: @masked(
; CHECK-NOT: <8 x i32>
; CHECK: extractelement <4 x i32> %{{.*}}, i32 %
; KERNEL: masked --block=4 --arg=out:i32:4
; EXEC: masked: 100 111 112 113
define amdgpu_kernel void @masked(ptr addrspace(1) %out) {
  %s = alloca %state, addrspace(5)
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %array = getelementptr inbounds %state, ptr addrspace(5) %s, i32 0, i32 2
  %last = getelementptr inbounds %state, ptr addrspace(5) %s, i32 0, i32 3
  store <4 x i32> <i32 10, i32 11, i32 12, i32 13>, ptr addrspace(5) %array, align 4
  store i32 100, ptr addrspace(5) %last
  %quarter = lshr i32 %lane, 2
  %written = and i32 %quarter, 3
  %to = getelementptr inbounds [4 x i32], ptr addrspace(5) %array, i32 0, i32 %written
  store i32 0, ptr addrspace(5) %to
  %read = and i32 %lane, 3
  %from = getelementptr inbounds [4 x i32], ptr addrspace(5) %array, i32 0, i32 %read
  %element = load i32, ptr addrspace(5) %from
  %member = load i32, ptr addrspace(5) %last
  %sum = add i32 %element, %member
  %at = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  store i32 %sum, ptr addrspace(1) %at
  ret void
}

; An index without a bound may leave its member, in a direction that the flags
; allow.
; CHECK-LABEL: @forward(
; CHECK: extractelement <6 x i32> %{{.*}}, i32 %
; KERNEL: forward --block=3 --arg=inout:i32:0,3,5
; EXEC: forward: 12 15 17
define amdgpu_kernel void @forward(ptr addrspace(1) %data) {
  %s = alloca %state, addrspace(5)
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr i32, ptr addrspace(1) %data, i32 %lane
  %index = load i32, ptr addrspace(1) %at
  store <8 x i32> <i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17>, ptr addrspace(5) %s, align 4
  %array = getelementptr inbounds nuw i8, ptr addrspace(5) %s, i32 8
  %from = getelementptr inbounds nuw i32, ptr addrspace(5) %array, i32 %index
  %element = load i32, ptr addrspace(5) %from
  store i32 %element, ptr addrspace(1) %at
  ret void
}

; CHECK-LABEL: @backward(
; CHECK: extractelement <8 x i32> %{{.*}}, i32 %
; KERNEL: backward --block=3 --arg=inout:i32:-2,0,5
; EXEC: backward: 10 12 17
define amdgpu_kernel void @backward(ptr addrspace(1) %data) {
  %s = alloca %state, addrspace(5)
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr i32, ptr addrspace(1) %data, i32 %lane
  %index = load i32, ptr addrspace(1) %at
  store <8 x i32> <i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17>, ptr addrspace(5) %s, align 4
  %array = getelementptr inbounds nuw i8, ptr addrspace(5) %s, i32 8
  %from = getelementptr inbounds i32, ptr addrspace(5) %array, i32 %index
  %element = load i32, ptr addrspace(5) %from
  store i32 %element, ptr addrspace(1) %at
  ret void
}
