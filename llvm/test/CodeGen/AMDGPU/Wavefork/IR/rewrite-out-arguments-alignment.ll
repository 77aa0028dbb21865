; The stub's store claims no more alignment than the stores that it replaces.

; RUN: opt -S -mtriple=amdgcn-amd-amdhsa -amdgpu-rewrite-out-arguments < %s | FileCheck %s

; CHECK-LABEL: define void @packed(
; CHECK: store i32 %{{.*}}, ptr addrspace(5) %{{.*}}, align 1
define void @packed(ptr addrspace(5) %out, i1 %c) {
  br i1 %c, label %aligned, label %unaligned

aligned:
  store i32 1, ptr addrspace(5) %out, align 4
  ret void

unaligned:
  store i32 2, ptr addrspace(5) %out, align 1
  ret void
}
