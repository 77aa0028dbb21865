; RUN: opt -mtriple=amdgcn-- -passes=slsr -S < %s | FileCheck %s

; The filter on pairs of candidates must let every usable difference through.

declare void @use(...)

; The difference of the strides is a value that is only known as an operand.
define void @known_sum(i32 %base, i32 %a, i32 %b, i32 %s) {
; CHECK-LABEL: @known_sum(
; CHECK: %y = add i32 %x, %sum
  %sum = add i32 %a, %b
  %t = add i32 %s, %sum
  %x = add i32 %base, %s
  %y = add i32 %base, %t
  call void (...) @use(i32 %x, i32 %y)
  ret void
}

; s - (s & 7) is folded to 8 * (s / 8), which no polynomial identity gives.
define void @remainder(i32 %base, i32 %other, i32 %s) {
; CHECK-LABEL: @remainder(
; CHECK: %y = add i32 %x, %high
  %high = and i32 %s, -8
  %low = and i32 %s, 7
  %seen = add i32 %other, %high
  %x = add i32 %base, %low
  %y = add i32 %base, %s
  call void (...) @use(i32 %seen, i32 %x, i32 %y)
  ret void
}

; 100 * s - 101 * s is 255 * s, or -s.
define void @wraps(i8 %base, i8 %other, i8 %s) {
; CHECK-LABEL: @wraps(
; CHECK: %y = sub i8 %x, %s
  %neg = sub i8 0, %s
  %seen = add i8 %other, %neg
  %a = mul i8 %s, 101
  %b = mul i8 %s, 100
  %x = add i8 %a, %base
  %y = add i8 %b, %base
  call void (...) @use(i8 %seen, i8 %x, i8 %y)
  ret void
}

define void @wide_recurrences(i128 %base, i128 %start, i1 %again) {
; CHECK-LABEL: @wide_recurrences(
; CHECK: %y = add i128 %x, %start
entry:
  br label %loop
loop:
  %i = phi i128 [ 0, %entry ], [ %i.next, %loop ]
  %j = phi i128 [ %start, %entry ], [ %j.next, %loop ]
  %x = add i128 %base, %i
  %y = add i128 %base, %j
  call void (...) @use(i128 %x, i128 %y)
  %i.next = add i128 %i, 3
  %j.next = add i128 %j, 3
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; Each arm uses the candidate above the branch, and not that of the other arm.
define void @siblings(i32 %base, i32 %s, i1 %c) {
; CHECK-LABEL: @siblings(
; CHECK: %y = add i32 %x, 1
; CHECK: %z = add i32 %x, 2
entry:
  %s1 = add i32 %s, 1
  %s2 = add i32 %s, 2
  %x = add i32 %base, %s
  call void (...) @use(i32 %x)
  br i1 %c, label %left, label %right
left:
  %y = add i32 %base, %s1
  call void (...) @use(i32 %y)
  ret void
right:
  %z = add i32 %base, %s2
  call void (...) @use(i32 %z)
  ret void
}
