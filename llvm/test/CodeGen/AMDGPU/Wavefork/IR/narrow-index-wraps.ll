; Two loads are no neighbours if an 8-bit index wraps between them, or if their
; distance in bytes does not fit in the index.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: wraps --arg=inout:u32:254 --arg=in:u32:7,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,9
; CHECK: wraps: 97
define amdgpu_kernel void @wraps(ptr addrspace(1) %data, ptr addrspace(1) %in) {
  %x = load i8, ptr addrspace(1) %data
  %i = add i8 %x, 2
  %j = add nuw i8 %x, 1
  %i.wide = zext i8 %i to i64
  %j.wide = zext i8 %j to i64
  %p = getelementptr i32, ptr addrspace(1) %in, i64 %i.wide
  %q = getelementptr i32, ptr addrspace(1) %in, i64 %j.wide
  %a = load i32, ptr addrspace(1) %p
  %b = load i32, ptr addrspace(1) %q
  %tens = mul i32 %b, 10
  %sum = add i32 %tens, %a
  store i32 %sum, ptr addrspace(1) %data
  ret void
}

; KERNEL: far --arg=inout:u32:0 --arg=in:u32:7,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,9
; CHECK: far: 97
define amdgpu_kernel void @far(ptr addrspace(1) %data, ptr addrspace(1) %in) {
  %i = load i8, ptr addrspace(1) %data
  %j = add nuw i8 %i, 65
  %i.wide = zext i8 %i to i64
  %j.wide = zext i8 %j to i64
  %p = getelementptr i32, ptr addrspace(1) %in, i64 %i.wide
  %q = getelementptr i32, ptr addrspace(1) %in, i64 %j.wide
  %a = load i32, ptr addrspace(1) %p
  %b = load i32, ptr addrspace(1) %q
  %tens = mul i32 %b, 10
  %sum = add i32 %tens, %a
  store i32 %sum, ptr addrspace(1) %data
  ret void
}
