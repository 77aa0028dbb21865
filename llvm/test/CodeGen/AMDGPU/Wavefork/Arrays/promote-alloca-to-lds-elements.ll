; An object moves to LDS as one element of an array without padding, and only if
; such an element can stand for it.

; RUN: opt -S -mtriple=amdgcn-amd-amdhsa -mcpu=gfx803 -passes=amdgpu-promote-alloca -disable-promote-alloca-to-vector %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx803 -global-isel=0 -disable-promote-alloca-to-vector < %s | FileCheck --check-prefix=ASM %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx803 -global-isel=1 -disable-promote-alloca-to-vector < %s | FileCheck --check-prefix=ASM %s

; The second work-item's element is at offset 20.
; CHECK-LABEL: @twenty_bytes(
; CHECK: store <4 x i32> %v, ptr addrspace(3) {{%.*}}, align 4
; CHECK: call void @llvm.memset.p3.i32(ptr addrspace(3) align 4 {{%.*}}, i8 0,
; CHECK: load i64, ptr addrspace(3) {{%.*}}, align 4
; CHECK: call void @llvm.memcpy.p1.p3.i32(ptr addrspace(1) align 16 %out, ptr addrspace(3) align 4
; ASM-LABEL: twenty_bytes:
; ASM-NOT: ds_{{read|write|read2|write2}}_b{{64|96|128}}
; ASM: s_endpgm
define amdgpu_kernel void @twenty_bytes(ptr addrspace(1) %out, <4 x i32> %v, i32 %i) #0 {
  %a = alloca [5 x i32], align 16, addrspace(5)
  store <4 x i32> %v, ptr addrspace(5) %a, align 16
  %p = getelementptr inbounds i64, ptr addrspace(5) %a, i32 %i
  call void @llvm.memset(ptr addrspace(5) align 8 %p, i8 0, i32 4, i1 false)
  %x = load i64, ptr addrspace(5) %a, align 16
  store volatile i64 %x, ptr addrspace(1) %out
  call void @llvm.memcpy(ptr addrspace(1) align 16 %out, ptr addrspace(5) align 16 %a, i32 16, i1 false)
  ret void
}

; CHECK-LABEL: @whole_multiple(
; CHECK: store <4 x i32> %v, ptr addrspace(3) {{%.*}}, align 16
; CHECK: atomicrmw add ptr addrspace(3) {{%.*}}, i64 1 monotonic, align 8
define amdgpu_kernel void @whole_multiple(ptr addrspace(1) %out, <4 x i32> %v, i32 %i) #0 {
  %a = alloca [4 x i32], align 16, addrspace(5)
  store <4 x i32> %v, ptr addrspace(5) %a, align 16
  %p = getelementptr inbounds i64, ptr addrspace(5) %a, i32 %i
  %x = atomicrmw add ptr addrspace(5) %p, i64 1 monotonic, align 8
  store i64 %x, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: @misaligned_atomic(
; CHECK: alloca [5 x i32]
define amdgpu_kernel void @misaligned_atomic(ptr addrspace(1) %out, <4 x i32> %v, i32 %i) #0 {
  %a = alloca [5 x i32], align 16, addrspace(5)
  store <4 x i32> %v, ptr addrspace(5) %a, align 16
  %p = getelementptr inbounds i64, ptr addrspace(5) %a, i32 %i
  %x = atomicrmw add ptr addrspace(5) %p, i64 1 monotonic, align 8
  store i64 %x, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: @exchanged_address(
; CHECK: alloca [4 x i32]
define amdgpu_kernel void @exchanged_address(ptr addrspace(1) %out) #0 {
  %a = alloca [4 x i32], align 4, addrspace(5)
  %old = atomicrmw xchg ptr addrspace(1) %out, ptr addrspace(5) %a monotonic
  ret void
}

; CHECK-LABEL: @fat_pointers(
; CHECK: alloca { i32, [1 x ptr addrspace(7)] }
define amdgpu_kernel void @fat_pointers(ptr addrspace(8) %buffer, i32 %i) #0 {
  %a = alloca { i32, [1 x ptr addrspace(7)] }, align 32, addrspace(5)
  %fat = addrspacecast ptr addrspace(8) %buffer to ptr addrspace(7)
  %p = getelementptr inbounds i8, ptr addrspace(5) %a, i32 32
  store ptr addrspace(7) %fat, ptr addrspace(5) %p
  %q = getelementptr inbounds i8, ptr addrspace(5) %a, i32 %i
  %loaded = load ptr addrspace(7), ptr addrspace(5) %q
  store i32 1, ptr addrspace(7) %loaded
  ret void
}

attributes #0 = { "amdgpu-flat-work-group-size"="1,64" }
