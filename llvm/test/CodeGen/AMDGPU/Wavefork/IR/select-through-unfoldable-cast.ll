; An operation is not folded into a select through a cast that changes the
; lanes, or that has no constant result.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: lanes --arg=inout:u32:0,9
; CHECK: lanes: 6 4
define amdgpu_kernel void @lanes(ptr addrspace(1) %p) {
  %x = load <2 x i32>, ptr addrspace(1) %p
  %zero = icmp eq <2 x i32> %x, zeroinitializer
  %pair = select <2 x i1> %zero, <2 x i32> <i32 1, i32 2>, <2 x i32> <i32 3, i32 4>
  %wide = bitcast <2 x i32> %pair to i64
  %sum = add i64 %wide, 5
  store i64 %sum, ptr addrspace(1) %p
  ret void
}

@global = internal addrspace(1) global i32 0

; KERNEL: address --arg=inout:u64:1
; CHECK: address: 9
define amdgpu_kernel void @address(ptr addrspace(1) %p) {
  %x = load i64, ptr addrspace(1) %p
  %zero = icmp eq i64 %x, 0
  %word = select i1 %zero, i32 ptrtoint (ptr addrspace(1) @global to i32), i32 4
  %wide = zext i32 %word to i64
  %sum = add i64 %wide, 5
  store i64 %sum, ptr addrspace(1) %p
  ret void
}
