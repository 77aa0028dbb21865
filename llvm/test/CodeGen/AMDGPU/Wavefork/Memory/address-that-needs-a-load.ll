; Loads are merged without moving a load that one of their addresses mentions.

; RUN: opt -mtriple=amdgcn-amd-amdhsa -passes=load-store-vectorizer -S %s -o %t.ll
; RUN: grep -E '^; (KERNEL|GPUS):' %s >> %t.ll
; RUN: %run_everywhere %t.ll | FileCheck --match-full-lines %s
; GPUS: gfx900|gfx1100

; The index is always 0. The load of %x must stay behind the store.
; KERNEL: after_store --arg=in:u32:10,20 --arg=inout:u32:1,2 --arg=u32:0
; CHECK: after_store: 7 37
define amdgpu_kernel void @after_store(ptr addrspace(1) noalias %p, ptr addrspace(1) noalias %q, i32 %i) {
  %second = getelementptr i32, ptr addrspace(1) %p, i64 1
  %b = load i32, ptr addrspace(1) %second
  %slot = getelementptr i32, ptr addrspace(1) %q, i32 %i
  store i32 7, ptr addrspace(1) %slot
  %x = load i32, ptr addrspace(1) %q
  %wide = zext i32 %x to i64
  %twice = shl i64 %wide, 1
  %once = sub i64 %twice, %wide
  %index = sub i64 %once, %wide
  %first = getelementptr i32, ptr addrspace(1) %p, i64 %index
  %a = load i32, ptr addrspace(1) %first
  %sum = add i32 %a, %b
  %result = add i32 %sum, %x
  %out = getelementptr i32, ptr addrspace(1) %q, i64 1
  store i32 %result, ptr addrspace(1) %out
  ret void
}

; Here the index mentions a load that is merged itself.
; KERNEL: cycle --arg=inout:u32:10,20
; CHECK: cycle: 30 20
define amdgpu_kernel void @cycle(ptr addrspace(1) %p) {
  %second = getelementptr i32, ptr addrspace(1) %p, i64 1
  %b = load i32, ptr addrspace(1) %second
  %wide = zext i32 %b to i64
  %twice = shl i64 %wide, 1
  %once = sub i64 %twice, %wide
  %index = sub i64 %once, %wide
  %first = getelementptr i32, ptr addrspace(1) %p, i64 %index
  %a = load i32, ptr addrspace(1) %first
  %sum = add i32 %a, %b
  store i32 %sum, ptr addrspace(1) %p
  ret void
}
