; When the address sanitizer moves LDS to global memory, copies and fills follow.

; RUN: opt -mtriple=amdgcn-amd-amdhsa -passes=amdgpu-sw-lower-lds -S %s | FileCheck %s

@shared = internal addrspace(3) global [64 x i8] poison

; CHECK: call void @llvm.memset.p1.i32(
; CHECK: call void @llvm.memcpy.p0.p1.i64(
; CHECK: call void @llvm.memmove.p1.p1.i32(
define amdgpu_kernel void @copies(ptr %out) sanitize_address {
  call void @llvm.memset(ptr addrspace(3) @shared, i8 1, i32 64, i1 false)
  call void @llvm.memcpy(ptr %out, ptr addrspace(3) @shared, i64 64, i1 false)
  %second = getelementptr i8, ptr addrspace(3) @shared, i32 1
  call void @llvm.memmove(ptr addrspace(3) %second, ptr addrspace(3) @shared, i32 63, i1 false)
  ret void
}

!llvm.module.flags = !{!0}
!0 = !{i32 4, !"nosanitize_address", i32 1}
