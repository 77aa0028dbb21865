; A vector that is live across blocks is packed only if its elements fill an i32.

; RUN: opt -S -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -passes=amdgpu-late-codegenprepare %s | FileCheck %s

; CHECK-LABEL: @v2i5(
; CHECK-NOT: bitcast
; CHECK: store <2 x i5> %v,
define void @v2i5(<2 x i8> %a, ptr addrspace(1) %out) {
  %v = trunc <2 x i8> %a to <2 x i5>
  br label %use
use:
  store <2 x i5> %v, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: @v3i24(
; CHECK-NOT: bitcast
; CHECK: store <3 x i24> %v,
define void @v3i24(<3 x i32> %a, ptr addrspace(1) %out) {
  %v = trunc <3 x i32> %a to <3 x i24>
  br label %use
use:
  store <3 x i24> %v, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: @v3i4(
; CHECK: bitcast <8 x i4> %{{.*}} to i32
define void @v3i4(<3 x i8> %a, ptr addrspace(1) %out) {
  %v = trunc <3 x i8> %a to <3 x i4>
  br label %use
use:
  store <3 x i4> %v, ptr addrspace(1) %out
  ret void
}
