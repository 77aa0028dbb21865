; A widened phi of two elements of one vector still chooses between them.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

define internal i16 @pick(<2 x i16> %v, i32 %n, ptr addrspace(1) %out) noinline {
entry:
  %swapped = shufflevector <2 x i16> %v, <2 x i16> poison, <2 x i32> <i32 1, i32 0>
  %high = extractelement <2 x i16> %swapped, i32 0
  %low = extractelement <2 x i16> %swapped, i32 1
  %first = icmp eq i32 %n, 0
  br i1 %first, label %then, label %join

then:
  store volatile i16 0, ptr addrspace(1) %out
  br label %join

join:
  %r = phi i16 [ %high, %entry ], [ %low, %then ]
  ret i16 %r
}

; KERNEL: element --arg=out:u16:1 --arg=u32:0x00070005 --arg=i32:0
; KERNEL: element --arg=out:u16:1 --arg=u32:0x00070005 --arg=i32:1
; CHECK: element: 5
; CHECK-NEXT: element: 7
define amdgpu_kernel void @element(ptr addrspace(1) %out, i32 %x, i32 %n) {
  %v = bitcast i32 %x to <2 x i16>
  %r = call i16 @pick(<2 x i16> %v, i32 %n, ptr addrspace(1) %out)
  store i16 %r, ptr addrspace(1) %out
  ret void
}
