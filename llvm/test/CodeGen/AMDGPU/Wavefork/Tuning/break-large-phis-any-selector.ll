; Large phis are broken into elements, whichever selector is asked for.

; RUN: llc -mtriple=amdgcn -mcpu=gfx942 -stop-after=amdgpu-codegenprepare < %s | FileCheck %s
; RUN: llc -global-isel=0 -mtriple=amdgcn -mcpu=gfx942 -stop-after=amdgpu-codegenprepare < %s | FileCheck %s
; RUN: llc -global-isel=1 -mtriple=amdgcn -mcpu=gfx942 -stop-after=amdgpu-codegenprepare < %s | FileCheck %s

; CHECK-LABEL: @update_one(
; CHECK-NOT: phi <4 x i32>
; CHECK-COUNT-4: phi i32
define i32 @update_one(i32 %word, i1 %first, i32 %index) {
entry:
  br i1 %first, label %low, label %high

low:
  %with.low = insertelement <4 x i32> zeroinitializer, i32 %word, i32 0
  br label %join

high:
  %with.high = insertelement <4 x i32> zeroinitializer, i32 %word, i32 3
  br label %join

join:
  %updated = phi <4 x i32> [ %with.low, %low ], [ %with.high, %high ]
  %result = extractelement <4 x i32> %updated, i32 %index
  ret i32 %result
}
