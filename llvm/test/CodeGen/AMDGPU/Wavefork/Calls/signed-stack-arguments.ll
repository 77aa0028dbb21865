; A narrow signext argument keeps its sign when it is passed on the stack.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

define internal void @widen(ptr addrspace(1) %out, [32 x i32] %registers, i16 signext %a, i8 signext %b, i1 signext %c) noinline {
  %a.signed = sext i16 %a to i32
  %b.signed = sext i8 %b to i32
  %c.signed = sext i1 %c to i32
  %a.unsigned = zext i16 %a to i32
  %b.unsigned = zext i8 %b to i32
  %p1 = getelementptr i32, ptr addrspace(1) %out, i32 1
  %p2 = getelementptr i32, ptr addrspace(1) %out, i32 2
  %p3 = getelementptr i32, ptr addrspace(1) %out, i32 3
  %p4 = getelementptr i32, ptr addrspace(1) %out, i32 4
  store i32 %a.signed, ptr addrspace(1) %out
  store i32 %b.signed, ptr addrspace(1) %p1
  store i32 %c.signed, ptr addrspace(1) %p2
  store i32 %a.unsigned, ptr addrspace(1) %p3
  store i32 %b.unsigned, ptr addrspace(1) %p4
  ret void
}

; KERNEL: negative --arg=out:i32:5 --arg=i32:-3
; CHECK: negative: -3 -3 -1 65533 253
define amdgpu_kernel void @negative(ptr addrspace(1) %out, i32 %x) {
  %a = trunc i32 %x to i16
  %b = trunc i32 %x to i8
  %c = trunc i32 %x to i1
  call void @widen(ptr addrspace(1) %out, [32 x i32] zeroinitializer, i16 signext %a, i8 signext %b, i1 signext %c)
  ret void
}
