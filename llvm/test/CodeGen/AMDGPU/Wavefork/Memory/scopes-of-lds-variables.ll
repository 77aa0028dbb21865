; What uses the address of one variable in LDS may still access another.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s
; RUN: opt -S -mtriple=amdgcn-amd-amdhsa -passes=amdgpu-lower-module-lds %s | FileCheck --check-prefix=IR %s

@a = internal addrspace(3) global [4 x i32] poison, align 16
@b = internal addrspace(3) global [4 x i32] poison, align 16

; KERNEL: copy_from_either --arg=out:u32:1 --arg=u32:0
; CHECK: copy_from_either: 7
; IR-LABEL: @copy_from_either(
; IR: call void @llvm.memmove{{.*}} i1 false){{$}}
define amdgpu_kernel void @copy_from_either(ptr addrspace(1) %out, i32 %which) {
  %at = getelementptr i32, ptr addrspace(3) @b, i32 %which
  store i32 7, ptr addrspace(3) %at
  %is.a = icmp ne i32 %which, 0
  %from = select i1 %is.a, ptr addrspace(3) @a, ptr addrspace(3) @b
  call void @llvm.memmove(ptr addrspace(3) align 4 @a, ptr addrspace(3) align 4 %from, i32 4, i1 false)
  %r = load i32, ptr addrspace(3) @a
  store i32 %r, ptr addrspace(1) %out
  ret void
}

define internal void @set_both(ptr addrspace(3) %p, ptr addrspace(3) %q) noinline {
  store i32 1, ptr addrspace(3) %p
  store i32 7, ptr addrspace(3) %q
  ret void
}

; KERNEL: call --arg=out:u32:1 --arg=u32:0
; CHECK: call: 7
; IR-LABEL: @call(
; IR: call void @set_both({{.*}} %either){{$}}
define amdgpu_kernel void @call(ptr addrspace(1) %out, i32 %which) {
  store i32 3, ptr addrspace(3) @b
  %is.a = icmp ne i32 %which, 0
  %either = select i1 %is.a, ptr addrspace(3) @a, ptr addrspace(3) @b
  call void @set_both(ptr addrspace(3) @a, ptr addrspace(3) %either)
  %r = load i32, ptr addrspace(3) @b
  store i32 %r, ptr addrspace(1) %out
  ret void
}

; KERNEL: stored_address --arg=out:u32:1 --arg=u32:0
; CHECK: stored_address: 1
; IR-LABEL: @stored_address(
; IR: store ptr addrspace(3) {{.*}} %either, align 4{{$}}
define amdgpu_kernel void @stored_address(ptr addrspace(1) %out, i32 %which) {
  store i32 3, ptr addrspace(3) @b
  %is.a = icmp ne i32 %which, 0
  %either = select i1 %is.a, ptr addrspace(3) @a, ptr addrspace(3) @b
  store ptr addrspace(3) @a, ptr addrspace(3) %either
  %p = load ptr addrspace(3), ptr addrspace(3) @b
  %same = icmp eq ptr addrspace(3) %p, @a
  %r = zext i1 %same to i32
  store i32 %r, ptr addrspace(1) %out
  ret void
}

; KERNEL: copy_with_a_scope --arg=out:u32:1 --arg=u32:0
; CHECK: copy_with_a_scope: 7
; IR-LABEL: @copy_with_a_scope(
; IR: call void @llvm.memcpy{{.*}} i1 false), !noalias !{{[0-9]+$}}
define amdgpu_kernel void @copy_with_a_scope(ptr addrspace(1) %out, i32 %index) {
  %at = getelementptr i32, ptr addrspace(3) @a, i32 %index
  store i32 7, ptr addrspace(3) %at
  call void @llvm.memcpy(ptr addrspace(3) align 4 @b, ptr addrspace(3) align 4 @a, i32 4, i1 false), !alias.scope !0
  %r = load i32, ptr addrspace(3) @b
  store i32 %r, ptr addrspace(1) %out
  ret void
}

!0 = !{!1}
!1 = distinct !{!1, !2}
!2 = distinct !{!2}
