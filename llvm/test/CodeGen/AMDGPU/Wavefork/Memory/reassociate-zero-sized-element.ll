; An address of a flexible array member is not divided by that member's size.

; RUN: opt -mtriple=amdgcn-amd-amdhsa -passes=nary-reassociate -S %s | FileCheck %s

%record = type { i64, [0 x i32] }

; CHECK: %second = getelementptr %record, ptr %base, i64 %sum, i32 1
define void @tails(ptr %base, i64 %i, i64 %j, ptr %out) {
  %first = getelementptr %record, ptr %base, i64 %i, i32 1
  store volatile ptr %first, ptr %out
  %sum = add i64 %i, %j
  %second = getelementptr %record, ptr %base, i64 %sum, i32 1
  store volatile ptr %second, ptr %out
  ret void
}
