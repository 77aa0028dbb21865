; Rewriting out arguments keeps the order of accesses that may alias.

; RUN: opt -S -mtriple=amdgcn-amd-amdhsa -amdgpu-rewrite-out-arguments %s -o %t.ll
; RUN: FileCheck %s < %t.ll
; RUN: llc -O0 -mcpu=gfx942 -filetype=obj %t.ll -o %t.o
; RUN: ld.lld -shared %t.o -o %t.hsaco
; RUN: llvm-amdgpu-run %t.hsaco --kernel=k --arg=out:u32:5 | FileCheck --match-full-lines --check-prefix=EXEC %s

; CHECK-LABEL: define internal i32 @read_after(
; CHECK-NEXT: store i32 4, ptr addrspace(5) %w
; CHECK-NEXT: load i32, ptr addrspace(5) %r
define internal i32 @read_after(ptr addrspace(5) %w, ptr addrspace(5) %r) {
  store i32 4, ptr addrspace(5) %w
  %v = load i32, ptr addrspace(5) %r
  ret i32 %v
}

; CHECK-LABEL: define internal i32 @call_after(
; CHECK-NEXT: store i32 4, ptr addrspace(5) %w
define internal i32 @call_after(ptr addrspace(5) %w, ptr addrspace(5) %r) {
  store i32 4, ptr addrspace(5) %w
  %v = call i32 @reader(ptr addrspace(5) %r)
  ret i32 %v
}

define internal i32 @reader(ptr addrspace(5) %r) memory(read) {
  %v = load i32, ptr addrspace(5) %r
  ret i32 %v
}

; CHECK-LABEL: define private %no_alias @no_alias.body(ptr addrspace(5) noalias %w,
; CHECK: call %no_alias @no_alias.body(ptr addrspace(5) poison,
define internal i32 @no_alias(ptr addrspace(5) noalias noundef %w, ptr addrspace(5) %r) {
  store i32 4, ptr addrspace(5) %w
  %v = load i32, ptr addrspace(5) %r
  ret i32 %v
}

; CHECK: call %earlier_store @earlier_store.body(ptr addrspace(5) %0, ptr addrspace(5) %1)
define internal i32 @earlier_store(ptr addrspace(5) %w, ptr addrspace(5) %r) {
  store i32 7, ptr addrspace(5) %w
  %v = load i32, ptr addrspace(5) %r
  store i32 8, ptr addrspace(5) %w
  ret i32 %v
}

; CHECK: call %two_stores @two_stores.body(ptr addrspace(5) poison, ptr addrspace(5) poison)
define internal void @two_stores(ptr addrspace(5) %a, ptr addrspace(5) %b) {
  store i32 1, ptr addrspace(5) %a
  store i32 2, ptr addrspace(5) %b
  ret void
}

; EXEC: 4 7 1 2 2
define amdgpu_kernel void @k(ptr addrspace(1) %out) {
  %p = alloca i32, addrspace(5)
  %q = alloca i32, addrspace(5)
  store i32 0, ptr addrspace(5) %p
  %r0 = call i32 @read_after(ptr addrspace(5) %p, ptr addrspace(5) %p)
  %r1 = call i32 @earlier_store(ptr addrspace(5) %p, ptr addrspace(5) %p)
  call void @two_stores(ptr addrspace(5) %p, ptr addrspace(5) %q)
  %r2 = load i32, ptr addrspace(5) %p
  %r3 = load i32, ptr addrspace(5) %q
  call void @two_stores(ptr addrspace(5) %p, ptr addrspace(5) %p)
  %r4 = load i32, ptr addrspace(5) %p
  %v0 = insertvalue [5 x i32] poison, i32 %r0, 0
  %v1 = insertvalue [5 x i32] %v0, i32 %r1, 1
  %v2 = insertvalue [5 x i32] %v1, i32 %r2, 2
  %v3 = insertvalue [5 x i32] %v2, i32 %r3, 3
  %v4 = insertvalue [5 x i32] %v3, i32 %r4, 4
  store [5 x i32] %v4, ptr addrspace(1) %out
  ret void
}
