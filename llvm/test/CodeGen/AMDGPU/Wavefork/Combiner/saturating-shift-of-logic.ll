; A saturating shift does not distribute over a bitwise operation.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: unsigned --arg=out:u32:1 --arg=u32:0x20000000 --arg=u32:0x80000000
; CHECK: unsigned: 0
define amdgpu_kernel void @unsigned(ptr addrspace(1) %out, i32 %x, i32 %y) {
  %a = call i32 @llvm.ushl.sat.i32(i32 %x, i32 1)
  %b = and i32 %a, %y
  %r = call i32 @llvm.ushl.sat.i32(i32 %b, i32 2)
  store i32 %r, ptr addrspace(1) %out
  ret void
}

; KERNEL: signed --arg=out:i32:1 --arg=i32:0x10000000 --arg=i32:0x40000000
; CHECK: signed: 2147483647
define amdgpu_kernel void @signed(ptr addrspace(1) %out, i32 %x, i32 %y) {
  %a = call i32 @llvm.sshl.sat.i32(i32 %x, i32 1)
  %b = xor i32 %a, %y
  %r = call i32 @llvm.sshl.sat.i32(i32 %b, i32 2)
  store i32 %r, ptr addrspace(1) %out
  ret void
}
