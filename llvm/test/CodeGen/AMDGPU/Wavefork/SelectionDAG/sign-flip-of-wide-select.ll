; The top bit of a uniform 64-bit select can be flipped.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: flip --arg=out:u64:1 --arg=u64:1 --arg=u64:2 --arg=u32:0
; CHECK: flip: 9223372036854775809
define amdgpu_kernel void @flip(ptr addrspace(1) %out, i64 %a, i64 %b, i32 %c) {
  %zero = icmp eq i32 %c, 0
  %s = select i1 %zero, i64 %a, i64 %b
  %r = xor i64 %s, -9223372036854775808
  store i64 %r, ptr addrspace(1) %out
  ret void
}
