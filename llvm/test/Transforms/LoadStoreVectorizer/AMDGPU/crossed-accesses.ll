; RUN: opt -mtriple=amdgcn-amd-amdhsa -passes=load-store-vectorizer -S < %s | FileCheck %s

; The index of crossed accesses must find each store that overlaps a load.

; Stores end where the second load starts, and start where it ends.
define i32 @adjacent(ptr addrspace(1) %p, ptr addrspace(1) %q) {
; CHECK-LABEL: @adjacent(
; CHECK: load <2 x i32>
  %a = load i32, ptr addrspace(1) %p, align 8
  %s0 = getelementptr i8, ptr addrspace(1) %p, i64 -200
  store i32 zeroinitializer, ptr addrspace(1) %s0, align 4
  %s1 = getelementptr i8, ptr addrspace(1) %p, i64 100
  store i32 zeroinitializer, ptr addrspace(1) %s1, align 4
  %s2 = getelementptr i8, ptr addrspace(1) %p, i64 200
  store i32 zeroinitializer, ptr addrspace(1) %s2, align 4
  %s3 = getelementptr i8, ptr addrspace(1) %p, i64 0
  store i32 zeroinitializer, ptr addrspace(1) %s3, align 4
  %s4 = getelementptr i8, ptr addrspace(1) %p, i64 8
  store i32 zeroinitializer, ptr addrspace(1) %s4, align 4
  %p4 = getelementptr i8, ptr addrspace(1) %p, i64 4
  %b = load i32, ptr addrspace(1) %p4, align 4
  %sum = add i32 %a, %b
  ret i32 %sum
}

; A store that starts well before the second load reaches it.
define i32 @wide_store(ptr addrspace(1) %p, ptr addrspace(1) %q) {
; CHECK-LABEL: @wide_store(
; CHECK: %a = load i32
; CHECK: %b = load i32
  %a = load i32, ptr addrspace(1) %p, align 8
  %s0 = getelementptr i8, ptr addrspace(1) %p, i64 -200
  store i32 zeroinitializer, ptr addrspace(1) %s0, align 4
  %s1 = getelementptr i8, ptr addrspace(1) %p, i64 100
  store i32 zeroinitializer, ptr addrspace(1) %s1, align 4
  %s2 = getelementptr i8, ptr addrspace(1) %p, i64 200
  store i32 zeroinitializer, ptr addrspace(1) %s2, align 4
  %s3 = getelementptr i8, ptr addrspace(1) %p, i64 -8
  store <4 x i32> zeroinitializer, ptr addrspace(1) %s3, align 4
  %s4 = getelementptr i8, ptr addrspace(1) %p, i64 -4
  store i32 zeroinitializer, ptr addrspace(1) %s4, align 4
  %p4 = getelementptr i8, ptr addrspace(1) %p, i64 4
  %b = load i32, ptr addrspace(1) %p4, align 4
  %sum = add i32 %a, %b
  ret i32 %sum
}

; A store hits only the last byte of the second load.
define i32 @last_byte(ptr addrspace(1) %p, ptr addrspace(1) %q) {
; CHECK-LABEL: @last_byte(
; CHECK: %a = load i32
; CHECK: %b = load i32
  %a = load i32, ptr addrspace(1) %p, align 8
  %s0 = getelementptr i8, ptr addrspace(1) %p, i64 -200
  store i32 zeroinitializer, ptr addrspace(1) %s0, align 4
  %s1 = getelementptr i8, ptr addrspace(1) %p, i64 100
  store i32 zeroinitializer, ptr addrspace(1) %s1, align 4
  %s2 = getelementptr i8, ptr addrspace(1) %p, i64 200
  store i32 zeroinitializer, ptr addrspace(1) %s2, align 4
  %s3 = getelementptr i8, ptr addrspace(1) %p, i64 7
  store i8 0, ptr addrspace(1) %s3
  %p4 = getelementptr i8, ptr addrspace(1) %p, i64 4
  %b = load i32, ptr addrspace(1) %p4, align 4
  %sum = add i32 %a, %b
  ret i32 %sum
}

; Offsets from another pointer say nothing.
define i32 @other_base(ptr addrspace(1) %p, ptr addrspace(1) %q) {
; CHECK-LABEL: @other_base(
; CHECK: %a = load i32
; CHECK: %b = load i32
  %a = load i32, ptr addrspace(1) %p, align 8
  %s0 = getelementptr i8, ptr addrspace(1) %q, i64 100
  store i32 zeroinitializer, ptr addrspace(1) %s0, align 4
  %s1 = getelementptr i8, ptr addrspace(1) %q, i64 200
  store i32 zeroinitializer, ptr addrspace(1) %s1, align 4
  %s2 = getelementptr i8, ptr addrspace(1) %q, i64 300
  store i32 zeroinitializer, ptr addrspace(1) %s2, align 4
  %s3 = getelementptr i8, ptr addrspace(1) %q, i64 400
  store i32 zeroinitializer, ptr addrspace(1) %s3, align 4
  %p4 = getelementptr i8, ptr addrspace(1) %p, i64 4
  %b = load i32, ptr addrspace(1) %p4, align 4
  %sum = add i32 %a, %b
  ret i32 %sum
}

; Stores to another object are all crossed.
define i32 @other_object(ptr addrspace(1) noalias %p, ptr addrspace(1) noalias %q) {
; CHECK-LABEL: @other_object(
; CHECK: load <2 x i32>
  %a = load i32, ptr addrspace(1) %p, align 8
  %s0 = getelementptr i8, ptr addrspace(1) %q, i64 100
  store i32 zeroinitializer, ptr addrspace(1) %s0, align 4
  %s1 = getelementptr i8, ptr addrspace(1) %q, i64 200
  store i32 zeroinitializer, ptr addrspace(1) %s1, align 4
  %s2 = getelementptr i8, ptr addrspace(1) %q, i64 300
  store i32 zeroinitializer, ptr addrspace(1) %s2, align 4
  %s3 = getelementptr i8, ptr addrspace(1) %q, i64 400
  store i32 zeroinitializer, ptr addrspace(1) %s3, align 4
  %p4 = getelementptr i8, ptr addrspace(1) %p, i64 4
  %b = load i32, ptr addrspace(1) %p4, align 4
  %sum = add i32 %a, %b
  ret i32 %sum
}
