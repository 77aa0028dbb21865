; A pointer that is either in LDS or an offset from null stays flat.

; RUN: opt -mtriple=amdgcn-amd-amdhsa -passes=infer-address-spaces -S %s | FileCheck %s

; CHECK-LABEL: @joined(
; CHECK: %either = phi ptr [
; CHECK: load i32, ptr %either
define i32 @joined(ptr addrspace(3) %shared, i1 %skip, i1 %again) {
entry:
  %flat = addrspacecast ptr addrspace(3) %shared to ptr
  br i1 %skip, label %end, label %loop
loop:
  %walk = phi ptr [ null, %entry ], [ %next, %loop ]
  %next = getelementptr i8, ptr %walk, i64 4
  br i1 %again, label %loop, label %end
end:
  %either = phi ptr [ %flat, %entry ], [ %next, %loop ]
  %value = load i32, ptr %either
  ret i32 %value
}

; CHECK-LABEL: @selected(
; CHECK: %either = select i1 %which, ptr %flat, ptr %address
; CHECK: load i32, ptr %either
define i32 @selected(ptr addrspace(3) %shared, i1 %which, i64 %offset) {
  %flat = addrspacecast ptr addrspace(3) %shared to ptr
  %address = getelementptr i8, ptr null, i64 %offset
  %either = select i1 %which, ptr %flat, ptr %address
  %value = load i32, ptr %either
  ret i32 %value
}
