; An argument's range and noundef do not go on a load that is wider than it.

; RUN: opt -S -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -passes=amdgpu-lower-kernel-arguments,amdgpu-late-codegenprepare %s | FileCheck %s
; RUN: %run_everywhere %s | FileCheck --match-full-lines --check-prefix=EXEC %s

; KERNEL: neighbours --arg=out:u32:1 --arg=u8:3 --arg=u8:2 --arg=u16:1000
; EXEC: neighbours: 1005
; CHECK-LABEL: @neighbours(
; CHECK-COUNT-3: load i32, {{.*}}, !invariant.load !{{[0-9]+$}}
define amdgpu_kernel void @neighbours(ptr addrspace(1) %out, i8 noundef range(i8 0, 4) %a, i8 range(i8 0, 4) %b, i16 noundef %c) {
  %x = zext i8 %a to i32
  %y = zext i8 %b to i32
  %z = zext i16 %c to i32
  %xy = add i32 %x, %y
  %r = add i32 %xy, %z
  store i32 %r, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: @three_elements(
; CHECK: load <4 x i32>, {{.*}}, !invariant.load !{{[0-9]+$}}
define amdgpu_kernel void @three_elements(ptr addrspace(1) %out, <3 x i32> noundef range(i32 0, 4) %a) {
  store <3 x i32> %a, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: @by_reference(
; CHECK: load i32, {{.*}}, align 4{{$}}
define amdgpu_kernel void @by_reference(ptr addrspace(1) %out, ptr addrspace(4) byref([2 x i8]) align 4 %a) {
  %p = getelementptr i8, ptr addrspace(4) %a, i64 1
  %v = load i8, ptr addrspace(4) %p, !noundef !{}
  store i8 %v, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: @not_widened(
; CHECK: load i32, {{.*}}, !range !{{.*}}, !noundef
define amdgpu_kernel void @not_widened(ptr addrspace(1) %out, i32 noundef range(i32 0, 4) %a) {
  store i32 %a, ptr addrspace(1) %out
  ret void
}
