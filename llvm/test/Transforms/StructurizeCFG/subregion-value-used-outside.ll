; RUN: opt -passes=structurizecfg,verify -S < %s | FileCheck %s

; A value from the middle of a subregion needs a PHI once the flow block of the
; enclosing region bypasses that subregion.

; CHECK-LABEL: @from_subregion(
; CHECK: [[PHI:%.*]] = phi i32 {{.*}}[ %value, %{{.*}} ]
; CHECK: store i32 [[PHI]]
define void @from_subregion(ptr %p, i1 %a, i1 %b, i1 %c, i1 %d) {
entry:
  br i1 %a, label %loop, label %other
loop:
  br i1 %b, label %body, label %latch
body:
  br label %latch
latch:
  %value = load volatile i32, ptr %p
  br i1 %c, label %loop, label %after
after:
  br i1 %d, label %user, label %other
other:
  br label %exit
user:
  store i32 %value, ptr %p
  br label %exit
exit:
  ret void
}
