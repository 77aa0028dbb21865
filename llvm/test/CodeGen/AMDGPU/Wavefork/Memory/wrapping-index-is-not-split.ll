; An extended index that wraps must not be split into a base and an offset.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

@table = internal addrspace(1) externally_initialized global { [2 x i8], [510 x i8] } { [2 x i8] [i8 1, i8 2], [510 x i8] zeroinitializer }

; An inbounds index may be negative: 127 + 2 is -127.
; KERNEL: negative --arg=inout:u8:127 --arg=u64:128
; CHECK: negative: 2
define amdgpu_kernel void @negative(ptr addrspace(1) %data, i64 %start) {
  %base = getelementptr i8, ptr addrspace(1) @table, i64 %start
  %x = load i8, ptr addrspace(1) %data
  %sum = add i8 %x, 2
  %index = sext i8 %sum to i64
  %p = getelementptr inbounds i8, ptr addrspace(1) %base, i64 %index
  %value = load i8, ptr addrspace(1) %p
  store i8 %value, ptr addrspace(1) %data
  ret void
}

; The flags of a wide sum say nothing about its low byte.
; KERNEL: truncated --arg=inout:u32:254
; CHECK: truncated: 2
define amdgpu_kernel void @truncated(ptr addrspace(1) %data) {
  %x = load i32, ptr addrspace(1) %data
  %sum = add nuw nsw i32 %x, 3
  %byte = trunc i32 %sum to i8
  %index = zext i8 %byte to i64
  %p = getelementptr i8, ptr addrspace(1) @table, i64 %index
  %value = load i8, ptr addrspace(1) %p
  store i8 %value, ptr addrspace(1) %data
  ret void
}

; The negation of -128 does not fit in a byte.
; KERNEL: lowest --arg=inout:i8:-127
; CHECK: lowest: 2
define amdgpu_kernel void @lowest(ptr addrspace(1) %data) {
  %x = load i8, ptr addrspace(1) %data
  %difference = sub nsw i8 %x, -128
  %index = sext i8 %difference to i64
  %p = getelementptr i8, ptr addrspace(1) @table, i64 %index
  %value = load i8, ptr addrspace(1) %p
  store i8 %value, ptr addrspace(1) %data
  ret void
}

; A negated constant cannot be zero-extended.
; KERNEL: extended_twice --arg=inout:u8:4
; CHECK: extended_twice: 2
define amdgpu_kernel void @extended_twice(ptr addrspace(1) %data) {
  %x = load i8, ptr addrspace(1) %data
  %difference = sub nuw nsw i8 %x, 3
  %signed = sext i8 %difference to i9
  %index = zext i9 %signed to i64
  %p = getelementptr i8, ptr addrspace(1) @table, i64 %index
  %value = load i8, ptr addrspace(1) %p
  store i8 %value, ptr addrspace(1) %data
  ret void
}
