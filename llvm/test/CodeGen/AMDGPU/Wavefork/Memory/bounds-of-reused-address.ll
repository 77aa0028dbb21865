; An address that is computed from an earlier one is in bounds only if that one is.
; Otherwise a flat access folds the difference, and its base leaves the aperture.
; RUN: opt -S -mtriple=amdgcn-amd-amdhsa -passes=nary-reassociate,slsr %s | FileCheck %s

; CHECK-LABEL: @constant_step(
; CHECK: %b = getelementptr i8, ptr %a, i64 64
define void @constant_step(ptr %p, i64 %i) {
  %before = add i64 %i, -16
  %a = getelementptr i32, ptr %p, i64 %before
  call void @use(ptr %a)
  %b = getelementptr inbounds i32, ptr %p, i64 %i
  store i32 0, ptr %b
  ret void
}

; CHECK-LABEL: @variable_step(
; CHECK: %b = getelementptr i32, ptr %a, i64 %j
define void @variable_step(ptr %p, i64 %i, i64 %j) {
  %a = getelementptr i32, ptr %p, i64 %i
  call void @use(ptr %a)
  %sum = add i64 %i, %j
  %b = getelementptr inbounds i32, ptr %p, i64 %sum
  store i32 0, ptr %b
  ret void
}

; CHECK-LABEL: @both_in_bounds(
; CHECK: %b = getelementptr inbounds i8, ptr %a, i64 64
define void @both_in_bounds(ptr %p, i64 %i) {
  %before = add i64 %i, -16
  %a = getelementptr inbounds i32, ptr %p, i64 %before
  store i32 0, ptr %a
  %b = getelementptr inbounds i32, ptr %p, i64 %i
  store i32 0, ptr %b
  ret void
}

declare void @use(ptr noundef)
